/** Windows gives some pictures no type. SVG is not pixels, and has a refusal of its own. */
export function isPicture({ type, name }: File): boolean {
  return /^image\/(?!svg)/.test(type) || /\.(png|jpe?g|webp|gif|avif|hei[cf])$/i.test(name);
}

/** Opens the browser's file chooser. `attributes` are those of a file input. */
export function pickFiles(onChosen: (files: File[]) => unknown, attributes: Record<string, string>): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  for (const [name, value] of Object.entries(attributes)) picker.setAttribute(name, value);
  picker.oncancel = () => picker.remove();
  picker.onchange = () => {
    picker.remove();
    onChosen([...picker.files!]);
  };
  // Safari on a phone may lose an input that is not in the page while the camera is open.
  document.body.append(picker);
  picker.click();
}
