// A label, a slider and a box for the same whole number.
export default {
  render({ model, el }) {
    const label = document.createElement("label");
    const inputs = ["range", "number"].map((type) => {
      const input = Object.assign(document.createElement("input"), { type });
      input.ariaLabel = model.get("description") + (type === "number" ? ", as a number" : "");
      input.style.cssText = `width:${type === "range" ? 7 : 4}em;color:inherit;background:none`;
      input.addEventListener("change", () => {
        const value = Math.round(Number(input.value));
        model.set("value", Math.max(model.get("min"), Math.min(model.get("max"), value)));
        model.save_changes();
        show();
      });
      return input;
    });
    const show = () => {
      for (const input of inputs) {
        for (const key of ["min", "max", "value"]) input[key] = model.get(key);
      }
    };
    inputs[0].addEventListener("input", () => {
      inputs[1].value = inputs[0].value;
    });
    label.style.cssText = "display:flex;gap:8px;align-items:center;margin:4px 8px 4px 2px";
    label.append(model.get("description"), ...inputs);
    // Without both of these, JupyterLab takes the arrow keys.
    el.dataset.lmSuppressShortcuts = true;
    el.addEventListener("keydown", (event) => event.stopPropagation());
    el.append(label);
    model.on("change:value", show);
    model.on("change:max", show);
    show();
  },
};
