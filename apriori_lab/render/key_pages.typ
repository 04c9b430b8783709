// A marker's key. key_pages.py has chosen each page's size of type, and broken its lines.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set page(paper: "a4", margin: (x: 42pt, top: 105pt, bottom: 30pt))
#set text(font: json(bytes(sys.inputs.fonts)), top-edge: 0.8em, bottom-edge: -0.2em)
#set par(leading: 0.35em, linebreaks: "simple")

// One line, which is made smaller if it is too long.
#let shrunk(words) = layout(room => {
  let width = measure(words).width
  let factor = calc.min(1, room.width / calc.max(width, 1pt)) * 100%
  scale(factor, origin: left, box(width: width + 1pt, words))
})

#let answers(questions) = {
  let y = 0em
  for (title, points, parts) in questions {
    let bar = block(width: 100%, inset: 0.4em, fill: luma(230), strong(title + h(1fr) + points))
    place(dy: y + 0.9em, bar)
    y += 2.7em
    for (letter, points, lines) in parts {
      place(dx: 0.4em, dy: y + 0.425em, strong("(" + letter + ")"))
      place(dx: 3em, dy: y + 0.425em, lines.join("\n"))
      place(right, dx: -0.4em, dy: y + 0.425em, points)
      y += 0.5em + 1.35em * lines.len()
      place(dy: y, line(length: 100%, stroke: 0.03em + gray))
    }
  }
}

#for key in data.content {
  page({
    place(dy: -62pt, shrunk(text(size: 9pt, data.title + " · " + key.points)))
    place(dy: -42pt, shrunk(text(size: 16pt, strong(key.student))))
    place(dy: -20pt, shrunk(text(size: 13pt, key.name)))
    set text(size: key.size * 1pt)
    answers(key.questions)
  })
}
