// Follow the system's theme, and say so in JupyterLab's way, which the players go by.
const dark = matchMedia("(prefers-color-scheme: dark)");
const follow = () => document.body.setAttribute("data-jp-theme-light", !dark.matches);
dark.addEventListener("change", follow);
follow();
