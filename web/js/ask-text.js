// Asks for a line of text in a real input, because a canvas cannot raise a phone's keyboard.
// There is no <form>, which a sandboxed frame may not submit.

const dialog = document.getElementById("ask");
const field = document.getElementById("ask-text");
let confirmed;

function confirm() {
  confirmed = field.value;
  dialog.close();
}

document.getElementById("ask-ok").addEventListener("click", confirm);
document.getElementById("ask-cancel").addEventListener("click", () => dialog.close());
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat || event.isComposing) return;
  event.preventDefault();
  confirm();
});

export function askText(label, value) {
  confirmed = undefined;
  document.getElementById("ask-label").textContent = label;
  field.value = value;
  if (!dialog.open) dialog.showModal();
  field.focus();
  field.select();
}

export function takeText() {
  const text = confirmed;
  confirmed = undefined;
  return text;
}
