/** Adds a button to the header of a tab of the sidebar. The header outlasts a redraw of the list. */
export function addToSidebar(
  tab: HTMLElement,
  className: string,
  icon: string,
  label: string,
  open: () => unknown,
  within = ".header-actions",
): void {
  if (tab.querySelector(`.${className}`)) return;
  const [button, picture] = [document.createElement("button"), document.createElement("i")];
  Object.assign(picture, { className: `fa-solid ${icon}`, ariaHidden: "true" });
  Object.assign(button, { type: "button", className }).append(picture, label);
  button.addEventListener("click", open);
  tab.querySelector(within)?.append(button);
}
