// A document of headings, paragraphs, tables and figures, and of the pieces in paper.py.
#let data = json(bytes(sys.inputs.data))
#let (parts, footer) = data.content

// A long e-mail address has nowhere to break.
#let wrapping(words) = if words.len() > 50 { words.clusters().join(sym.zws) } else { words }
#let apart(words, beside) = grid(columns: (1fr, auto), column-gutter: 2em, words, beside)
#let thin = 0.5pt + luma(110)

#set document(title: data.title, date: none)
#set page(paper: "a4", margin: 2cm, numbering: "1")
#set page(footer: text(size: 8pt, apart(wrapping(footer), context {
  "page " + str(here().page()) + " of " + str(counter(page).final().first())
}))) if footer != ""
#set text(font: json(bytes(sys.inputs.fonts)), size: 9.5pt)
#show heading: set block(above: 1.5em, below: 0.9em)

#let filled(part, sticky) = {
  // What is short stays on one page. What is long must break, or its end would be cut off.
  let length(cells) = cells.map(str.len).sum(default: 0)
  let row(cells) = cells.map(table.cell.with(breakable: length(cells) > 600))
  let long = part.rows.len() > 14 or length(part.rows.flatten()) > 1200
  block(breakable: long and not part.whole, sticky: sticky and part.whole, table(
    columns: part.columns.len(),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + gray }),
    inset: (x: 7pt, y: 4pt),
    table.header(..part.columns.map(strong)),
    ..part.rows.map(row).flatten(),
  ))
}

#let labelled(part) = table(
  columns: part.widths.map(width => width * 1cm),
  inset: (x: 7pt, y: 8pt),
  stroke: thin,
  ..part.columns,
  ..part.labels.map(label => (label,) + ([],) * (part.columns.len() - 1)).flatten(),
)

// One curve is many times quicker to set than a table's empty cells.
#let ruled(part) = {
  let xs = range(part.widths.len() + 1).map(n => part.widths.slice(0, n).sum(default: 0) * 1cm)
  let ys = range(part.rows + 1).map(n => n * part.row_height * 1cm)
  let lines = xs.map(x => ((x, 0cm), (x, ys.last()))) + ys.map(y => ((0cm, y), (xs.last(), y)))
  set text(size: 8pt)
  for (x, column) in xs.zip(part.columns) { place(dx: x + 3pt, column) }
  v(10pt)
  pdf.artifact(curve(
    stroke: thin,
    ..lines.map(((start, end)) => (curve.move(start), curve.line(end))).flatten(),
  ))
}

#let cover(part) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.8em,
  inset: (y: 4pt),
  align: bottom,
  ..for (label, value) in part.labelled {
    let blank = box(width: 8cm, height: 6mm, stroke: (bottom: thin))
    (strong(label + ":"), if value == "" { blank } else { wrapping(value) })
  },
)

#let prompt(part) = block(sticky: true, breakable: false, above: 1.6em, below: 1em, grid(
  columns: (2.2em, 1fr, auto),
  strong("(" + part.letter + ")"), part.text, h(1.5em) + "[" + part.points + "]",
))

#let rooms = (
  figure: part => {
    let scale = calc.min(0.62pt, 17cm / part.width, 22cm / part.height)
    image(bytes(part.svg), format: "svg", width: part.width * scale, alt: part.alt)
  },
  line: part => block(width: part.width * 1cm, height: 7mm, stroke: (bottom: thin)),
  box: part => block(width: 100%, height: part.height * 1cm, stroke: thin, inset: 5pt, {
    text(size: 8pt, fill: luma(90), part.hint)
  }),
  ruled: part => if part.labels == () { block(ruled(part)) } else { labelled(part) },
)

#text(size: 16pt, weight: "bold", data.title)
#let (questions, prompts) = (0, ())
#for (number, part) in parts.enumerate() {
  let next = parts.at(number + 1, default: (kind: none))
  // What is given stays with the first room, unless that could leave the title alone on its page.
  let leads = questions > 1 and next.kind in ("prompt", "box", "ruled", "paragraph")
  if part.kind == "heading" {
    heading(level: 2, part.text)
  } else if part.kind == "paragraph" {
    let is_given = number > 0 and parts.at(number - 1).kind == "listing"
    let introduces = next.kind in ("table", "listing", "ruled")
    block(sticky: introduces or (is_given and leads), par(part.text))
  } else if part.kind == "table" {
    filled(part, leads)
  } else if part.kind == "cover" {
    cover(part)
  } else if part.kind == "question" {
    questions += 1
    show heading: set text(size: 13pt)
    show heading: set block(above: 2em, width: 100%, inset: (bottom: 5pt), stroke: (bottom: 1pt))
    heading(part.title + h(1fr) + part.points)
  } else if part.kind == "listing" {
    let short = part.entries.len() <= 10 * part.across
    block(sticky: short, breakable: not short, {
      grid(columns: (1fr,) * part.across, row-gutter: 0.9em, ..part.entries)
    })
  } else if part.kind == "prompt" {
    // It goes in one block with its room: sticking fails if a page cannot hold all that sticks.
    if next.kind == "paragraph" { prompt(part) } else { prompts.push(prompt(part)) }
  } else {
    let above = if prompts == () { 1.2em } else { 1.6em }
    block(breakable: false, above: above, prompts.join() + rooms.at(part.kind)(part))
    prompts = ()
  }
}
