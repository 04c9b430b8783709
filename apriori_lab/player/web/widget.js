// The entry for the ipywidget: the same player, with its step shared with Python.
import { div, element } from "./dom.js";
import { parse } from "./payload.js";
import { mount } from "./player.js";

export default {
  async render({ model, el }) {
    const reading = model.get("_reading");
    if (reading) el.append(element("p", "al-reading mathjax_ignore tex2jax_ignore", {}, reading));
    const root = el.appendChild(div(""));
    const data = await parse(model.get("_payload"));
    const player = mount(root, data, model.get("step"), (step) => {
      model.set("step", step);
      model.save_changes();
    });
    model.on("change:step", () => {
      if (model.get("step") !== Number(root.dataset.step)) player.show(model.get("step"));
    });
    return player.stop;
  },
};
