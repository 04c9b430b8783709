// The marker's key: a page for each student, in type that is small enough for it to hold them all.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title + ": marker’s key", date: none)
#set page(paper: "a4", margin: 1.5cm)
#set text(font: json(bytes(sys.inputs.fonts)))
#set par(leading: 0.6em, spacing: 0.8em, linebreaks: "simple")

// A long e-mail address has nowhere to break.
#let wrapping(words) = if words.len() > 30 { words.clusters().join(sym.zws) } else { words }

#let answers(questions) = for (title, points, parts) in questions {
  block(above: 1.3em, below: 0em, width: 100%, inset: 0.4em, fill: luma(230), {
    strong(title + h(1fr) + points)
  })
  let cells((letter, points, lines)) = (strong("(" + letter + ")"), lines.join("\n"), points)
  grid(
    columns: (2.8em, 1fr, 6.5em),
    align: (left, left, right),
    inset: 0.4em,
    stroke: (bottom: 0.03em + gray),
    ..parts.map(cells).flatten(),
  )
}

#let fitted(body) = layout(room => {
  let size = 10pt
  let height(size) = measure(text(size: size, body), width: room.width).height
  while height(size) > room.height {
    // Smaller type makes lines both fewer and lower.
    size *= calc.min(0.97, calc.sqrt(room.height / height(size)))
  }
  text(size: size, body)
})

#for (student, name, points, questions) in data.content {
  pagebreak(weak: true)
  grid(
    rows: (auto, auto, 1fr),
    columns: 100%,
    row-gutter: 3mm,
    text(size: 9pt, data.title + ": marker’s key" + h(1fr) + box(points)),
    text(size: 14pt, strong(wrapping(student)) + h(1em) + wrapping(name)),
    fitted(answers(questions)),
  )
}
