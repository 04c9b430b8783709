// A page for each SVG, of that SVG's size.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set text(font: json(bytes(sys.inputs.fonts)))
#for drawing in data.content {
  let (width, height) = (drawing.width * 0.75pt, drawing.height * 0.75pt)
  page(width: width, height: height, margin: 0pt, {
    image(bytes(drawing.svg), format: "svg", width: width, height: height, alt: drawing.alt)
  })
}
