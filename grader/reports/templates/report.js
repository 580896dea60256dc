// Sorts and filters the class table.
const body = document.querySelector("tbody");
const headings = [...document.querySelectorAll("thead th")];
const rows = [...body.rows];
const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(heading, column) {
  const isText = heading.classList.contains("who");
  const was = heading.getAttribute("aria-sort");
  const ascending = was ? was === "descending" : isText;
  const key = (text) => (isText ? text : Number.isNaN(parseFloat(text)) ? -1 : parseFloat(text));
  const compare = isText ? collator.compare : (a, b) => a - b;
  const keyed = rows.map((row) => [key(row.cells[column].textContent), row]);
  keyed.sort(([a], [b]) => (ascending ? compare(a, b) : compare(b, a)));
  body.replaceChildren();
  for (const [, row] of keyed) body.append(row);
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(heading, column)));

document.querySelector("input").addEventListener("input", (event) => {
  const wanted = event.target.value.trim().toLowerCase();
  for (const row of rows) {
    row.hidden = ![...row.querySelectorAll(".who")].some((cell) => cell.textContent.toLowerCase().includes(wanted));
  }
});
