// Everything on the page is made here, from elements and text nodes. No string is ever parsed as markup.

const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Show control and direction-changing characters as escapes, so that a log line reads as it was written. */
function printable(text) {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function setAttribute(node, name, value) {
  // The page's security policy refuses a style attribute, but not the style object.
  if (name === "style") node.style.cssText = value;
  else node.setAttribute(name, value);
}

function nodes(children) {
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : document.createTextNode(printable(String(child)))));
}

/** `el("p.note", {title}, "text", child)`. The attributes are optional, and empty children are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) setAttribute(node, name, value);
  }
  node.append(...nodes(children));
  return node;
}

const keyOf = (node) => node.dataset?.key;

/** Give `parent` these children, changing only what differs, so that focus and selected text survive a refresh. */
export function show(parent, ...children) {
  const wanted = nodes(children);
  const wantedKeys = new Set(wanted.map(keyOf));
  const keyed = new Map();
  for (const old of [...parent.children].filter(keyOf)) {
    if (wantedKeys.has(keyOf(old))) keyed.set(keyOf(old), old);
    else old.remove();
  }
  let next = parent.firstChild;
  for (const fresh of wanted) {
    const old = keyOf(fresh) ? keyed.get(keyOf(fresh)) : next;
    const reusable = old?.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh);
    const node = reusable ? patch(old, fresh) : fresh;
    if (node === next) next = next.nextSibling;
    else if (node.isConnected) keepingPlace(() => parent.insertBefore(node, next));
    else parent.insertBefore(node, next);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

/** A node that is moved loses its focus and its selected text. */
function keepingPlace(move) {
  const focused = document.activeElement;
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = getSelection();
  move();
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  if (!isCollapsed) select([anchorNode, anchorOffset], [focusNode, focusOffset]);
}

function select(...ends) {
  const within = ([node, offset]) => [node, Math.min(offset, node.length ?? node.childNodes.length)];
  getSelection().setBaseAndExtent(...ends.flatMap(within));
}

/** Change a text, and keep the ends of a selection beside the words that they were beside. */
function setText(node, text) {
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = getSelection();
  const before = node.data;
  node.data = text;
  if (isCollapsed || (node !== anchorNode && node !== focusNode)) return;
  const follow = (end, offset) => {
    const amongLastWords = end === node && offset > 0 && text.endsWith(before.slice(offset));
    return [end, amongLastWords ? offset + text.length - before.length : offset];
  };
  select(follow(anchorNode, anchorOffset), follow(focusNode, focusOffset));
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType === Node.TEXT_NODE) {
    setText(old, fresh.data);
    return old;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  const { value } = fresh;
  show(old, [...fresh.childNodes]);
  // An option that the reader has picked no longer follows its `selected` attribute.
  if (old.nodeName === "SELECT") old.value = value;
  return old;
}
