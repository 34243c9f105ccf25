// Writes Python's description of the page into it: see game/page/contents.py.
// Elements are changed in place, so the focus stays where it is. Text never becomes markup.

const SVG = "http://www.w3.org/2000/svg";
const INPUTS = ":is(input:not([type=file]), select, textarea):not([readonly])";

function setAttribute(element, name, value) {
  if (name === "value" && element.matches("input, textarea")) {
    if (element.value !== String(value)) element.value = value;
  } else if (value === null || value === false) {
    element.removeAttribute(name);
  } else {
    const text = value === true ? "" : String(value);
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

function patch(element, { tag, children, ...attributes }) {
  for (const name of tag ? element.getAttributeNames() : []) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  if (!children) return;
  children.forEach((child, index) => {
    patchChild(element, element.childNodes[index], child);
  });
  while (element.childNodes.length > children.length) element.lastChild.remove();
}

function patchChild(parent, old, child) {
  const isText = typeof child === "string";
  let node = old;
  if (isText ? old?.nodeType !== Node.TEXT_NODE : old?.localName !== child.tag) {
    const space = child.tag === "svg" ? SVG : parent.namespaceURI;
    node = isText ? new Text() : document.createElementNS(space, child.tag);
  }
  if (!isText) patch(node, child);
  else if (node.data !== child) node.data = child;
  if (!old) parent.append(node);
  else if (node !== old) old.replaceWith(node);
}

export function fill(json) {
  for (const [selector, given] of Object.entries(JSON.parse(json))) {
    const isChildren = typeof given === "string" || Array.isArray(given);
    const wanted = isChildren ? { children: [given].flat().filter(Boolean) } : given;
    for (const element of document.querySelectorAll(selector)) patch(element, wanted);
  }
}

const inputsOf = (dialog) => document.querySelectorAll(`#${dialog} ${INPUTS}`);
const isSwitch = (input) => input.matches("[type=radio], [type=checkbox]");

/** A dialog's inputs by name or id. Boxes of one name give their values with spaces between. */
export function readFields(dialog) {
  const fields = {};
  for (const input of inputsOf(dialog)) {
    const name = input.name || input.id;
    const value = isSwitch(input) && !input.checked ? "" : input.value;
    fields[name] = [fields[name], value].filter(Boolean).join(" ");
  }
  return JSON.stringify(fields);
}

export function writeFields(dialog, json) {
  const fields = JSON.parse(json);
  for (const input of inputsOf(dialog)) {
    const value = fields[input.name || input.id] ?? "";
    if (isSwitch(input)) input.checked = value.split(" ").includes(input.value);
    else if (input.value !== value) input.value = value;
  }
}
