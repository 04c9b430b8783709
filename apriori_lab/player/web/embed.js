// The entry for HTML output: start every player that has its data and has not started.
import { mount } from "./player.js";

for (const source of document.querySelectorAll('.apriori-lab > script[type="application/json"]')) {
  mount(source.parentNode, JSON.parse(source.textContent));
}
