// A document of headings, paragraphs, tables and figures.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set page(paper: "a4", margin: 2cm, numbering: "1")
#set text(font: json(bytes(sys.inputs.fonts)), size: 9.5pt)
#show heading: set block(above: 1.5em, below: 0.9em)
#text(size: 16pt, weight: "bold", data.title)
#for (part, next) in data.content.zip(data.content.slice(1) + ((kind: none),)) {
  if part.kind == "heading" {
    heading(level: 2, part.text)
  } else if part.kind == "paragraph" {
    block(sticky: next.kind == "table", par(part.text))
  } else if part.kind == "table" {
    // What is short stays on one page. What is long must break, or its end would be cut off.
    let length(cells) = cells.map(str.len).sum(default: 0)
    let row(cells) = cells.map(table.cell.with(breakable: length(cells) > 600))
    block(breakable: part.rows.len() > 14 or length(part.rows.flatten()) > 1200, table(
      columns: part.columns.len(),
      stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + gray }),
      inset: (x: 7pt, y: 4pt),
      table.header(..part.columns.map(strong)),
      ..part.rows.map(row).flatten(),
    ))
  } else {
    let scale = calc.min(0.62pt, 17cm / part.width, 22cm / part.height)
    block(image(bytes(part.svg), format: "svg", width: part.width * scale, alt: part.alt))
  }
}
