// Completes each sheet with rustc's numbers, which win over the macro's, and adds the diagrams.
// It follows `diagram.js` in one block. Comments here must fill whole lines.

/** @typedef {Record<string, number>} Numbers */

/**
 * @typedef {object} Field
 * @property {HTMLTableRowElement} row
 * @property {HTMLTableRowElement[]} inner The rows of the C members that it covers.
 * @property {Node} label
 * @property {number} offset
 * @property {number} size
 * @property {number} align
 * @property {boolean} isOpaque
 */

/** @typedef {Piece & {after?: Field}} Gap */

const BITS_PER_ROW = 16;

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const all = (parent, selector) => Array.from(parent.querySelectorAll(selector));

/** @type {(parent: ParentNode, values: Record<string, number | string>) => void} */
const fill = (parent, values) => {
  for (const slot of all(parent, '[data-slot]')) {
    const value = values[slot.dataset.slot ?? ''];
    if (value !== undefined) slot.textContent = `${value}`;
  }
};

/** @type {(fields: Field[]) => (Node | string)[]} */
const labels = (fields) => fields.flatMap(({ label }) => [', ', label.cloneNode(true)]).slice(1);

/**
 * The last `count` predicates of an `impl`, which follow any of the user's.
 * @type {(block: HTMLElement, count: number) => string[]}
 */
const predicates = (block, count) => (all(block, '.code-header')[0].textContent ?? '').split('fn(').slice(-count);

/**
 * Reads parameters such as `tag_offset: [(); 8], tag_size: [(); 4]`.
 * @type {(predicate: string) => Numbers}
 */
const readNumbers = (predicate) => {
  const found = [...predicate.matchAll(/([a-z]+): \[\(\); (\d+)\]/g)];
  return Object.fromEntries(found.map(([, name, value]) => [name, Number(value)]));
};

/** @type {(row: HTMLTableRowElement, numbers: Numbers) => Field} */
const readField = (row, numbers) => {
  const inner = [];
  for (let next = row.nextElementSibling; next?.matches('.cl-inner'); next = next.nextElementSibling) {
    inner.push(/** @type {HTMLTableRowElement} */ (next));
  }
  return {
    row,
    inner,
    label: row.cells[2].childNodes[0],
    offset: numbers.offset ?? Number(row.cells[0].textContent),
    size: numbers.size ?? Number(row.cells[1].textContent),
    align: numbers.align,
    isOpaque: numbers.opaque === 1 || 'sizeOnly' in row.dataset,
  };
};

/** @type {(field: Field) => boolean} */
const holdsData = ({ row, size }) => size > 0 && row.dataset.role !== 'padding';

/**
 * Whether the macro took the field's type for another of that name.
 * @type {(field: Field) => boolean}
 */
const misleads = ({ row, size, align }) => row.dataset.spelled !== `${size} ${align}`;

/** @type {(fields: Field[], size: number) => Gap[]} */
const findHoles = (fields, size) => {
  const holes = [];
  let start = 0;
  let after;
  for (const field of fields.filter(holdsData).sort((a, b) => a.offset - b.offset)) {
    holes.push({ start, end: field.offset, label: 'hole', role: 'padding', after });
    start = Math.max(start, field.offset + field.size);
    after = field;
  }
  holes.push({ start, end: size, label: 'tail padding', role: 'padding', after });
  return holes.filter((hole) => hole.end > hole.start);
};

/** @type {(table: HTMLTableElement, holes: Gap[]) => void} */
const replaceHoles = (table, holes) => {
  all(table, '.cl-hole').forEach((row) => row.remove());
  for (const { start, end, label, after } of holes) {
    const row = element('tr', 'cl-hole', element('td', '', `${start}`), element('td', '', `${end - start}`));
    const words = row.appendChild(element('td', '', element('i', '', label)));
    words.setAttribute('colspan', `${table.rows[0].cells.length - 2}`);
    if (after) (after.inner[after.inner.length - 1] ?? after.row).after(row);
    else table.tBodies[0].prepend(row);
  }
};

/**
 * The rule of `Layout`'s `Display`: by descending alignment, but a flexible array stays last.
 * @type {(fields: Field[], whole: Numbers) => HTMLElement[]}
 */
const advice = (fields, whole) => {
  /** @type {(offset: number, align: number) => number} */
  const aligned = (offset, align) => Math.ceil(offset / align) * align;
  const movable = [...fields];
  const tail = movable[movable.length - 1]?.size === 0 ? movable.splice(-1) : [];
  const order = movable.sort((a, b) => b.align - a.align).concat(tail);
  const smaller = aligned(order.reduce((end, it) => aligned(end, it.align) + it.size, 0), whole.align);
  if (smaller >= whole.size) return [];
  const outcome = `would shrink it from ${whole.size} to ${smaller} bytes, saving ${whole.size - smaller}`;
  return [element('p', 'cl-advice', 'Reordering as ', ...labels(order), ` ${outcome}; the C declaration has to change too.`)];
};

/** @type {(fields: Field[]) => HTMLElement[]} */
const sizeOnly = (fields) => {
  const names = labels(fields.filter(({ isOpaque }) => isOpaque));
  return names.length ? [element('li', 'cl-size-only', element('b', '', 'Compared by size only:'), ' ', ...names, '.')] : [];
};

/**
 * Fills in the bit ranges of a field, and returns its bit-fields in allocation order.
 * @type {(field: Field, isBigEndian: boolean) => Piece[]}
 */
const bitFields = ({ inner, offset, size }, isBigEndian) => inner.flatMap((row) => {
  if (!row.dataset.bits) return [];
  const [start, width] = row.dataset.bits.split(' ').map(Number);
  const lowest = isBigEndian ? 8 * (offset + size) - start - width : start - 8 * offset;
  fill(row, { bits: `${lowest}..${lowest + width}` });
  return [{ start, end: start + width, label: row.dataset.name || 'private', role: 'bits' }];
});

/**
 * A field's bits, enlarged and counted from its least significant.
 * @type {(piece: Piece, isBigEndian: boolean) => HTMLElement}
 */
const bitDiagram = ({ start, end, label, bits = [] }, isBigEndian) => {
  const total = 8 * (end - start);
  const runs = bits.map((run) => isBigEndian
    ? { ...run, start: 8 * end - run.end, end: 8 * end - run.start }
    : { ...run, start: run.start - 8 * start, end: run.end - 8 * start });
  const unused = [];
  let filledTo = 0;
  for (const run of [...runs, { start: total, end: total }].sort((a, b) => a.start - b.start)) {
    if (run.start > filledTo) unused.push({ start: filledTo, end: run.start, label: 'no bit-field', role: 'filler' });
    filledTo = Math.max(filledTo, run.end);
  }
  const caption = `Field “${label}”, enlarged, from its least significant bit.`;
  return diagram([...runs, ...unused], { perRow: Math.min(total, BITS_PER_ROW), unit: 'bit' }, caption);
};

/** @type {(sheet: HTMLElement, fields: Field[], holes: Gap[]) => HTMLElement[]} */
const diagrams = ({ dataset }, fields, holes) => {
  const isBigEndian = dataset.endian === 'big';
  const perRow = Number(dataset.pointerBits) / 8;
  /** @type {Piece[]} */
  const pieces = fields.filter(holdsData).map((field) => {
    const { role = 'data', base } = field.row.dataset;
    const kind = role === 'data' ? '' : role;
    return {
      start: field.offset,
      end: field.offset + field.size,
      label: field.label.textContent ?? '',
      role: role === 'data' && base ? 'base' : role,
      note: [kind, base && `from ${base}`].filter(Boolean).join(' '),
      bits: bitFields(field, isBigEndian),
    };
  });
  if (!pieces.length && !holes.length) return [];
  const overlap = dataset.form === 'union' ? ' Stacked fields share their bytes.' : '';
  const caption = `One row is one word of ${perRow} bytes.${holes.length ? ' Padding is hatched.' : ''}${overlap}`;
  const enlarged = pieces.filter(({ bits }) => bits?.length).map((it) => bitDiagram(it, isBigEndian));
  return [diagram([...pieces, ...holes], { perRow, unit: 'byte' }, caption), ...enlarged];
};

/** @type {(sheet: HTMLElement, block: HTMLElement) => void} */
const complete = (sheet, block) => {
  const table = /** @type {HTMLTableElement} */ (all(sheet, '.cl-fields')[0]);
  const rows = /** @type {HTMLTableRowElement[]} */ (all(table, '.cl-field'));
  const [whole, ...numbers] = predicates(block, 1 + rows.length).map(readNumbers);
  // Without exact numbers, the page stays as it is without a script.
  if (numbers.length < rows.length || !Number.isSafeInteger(8 * whole.size)) return;
  const fields = rows.map((row, index) => readField(row, numbers[index]));
  const holes = findHoles(fields, whole.size);

  const percent = Math.round((1000 * whole.padding) / (whole.size || 1)) / 10;
  fill(all(sheet, '.cl-totals')[0], { ...whole, percent });
  fields.forEach(({ row, offset, size }) => fill(row, { offset, size }));
  replaceHoles(table, holes);

  if (fields.some(misleads)) all(sheet, '.cl-targets[data-spelled]').forEach((it) => it.remove());
  all(sheet, '.cl-unconfirmed, .cl-advice, .cl-size-only').forEach((it) => it.remove());
  all(sheet, '.cl-checks')[0].append(...sizeOnly(fields));
  const better = sheet.dataset.form === 'struct' ? advice(fields, whole) : [];
  table.parentElement?.after(...diagrams(sheet, fields, holes), ...better);
  block.remove();
};

/**
 * Fills a comparison that has an empty column for each target, and merges equal columns.
 * @type {(targets: HTMLElement, block: HTMLElement) => void}
 */
const compare = (targets, block) => {
  const [head, ...rows] = all(targets, 'tr').map((row) => all(row, 'th, td').slice(1));
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  block.remove();
  for (const [column, predicate] of predicates(block, head.length).entries()) {
    const numbers = [...predicate.matchAll(/; (\d+)\]/g)].map(([, number]) => number);
    // An alignment of 0 stands for a layout that cannot be known.
    if (numbers[1] === '0') return targets.remove();
    const equal = shown.get(`${numbers}`);
    if (equal) {
      all(equal, 'br')[0].before(', ', ...all(head[column], 'span'));
      [head, ...rows].forEach((cells) => cells[column].remove());
    } else {
      shown.set(`${numbers}`, head[column]);
      rows.forEach((cells, row) => cells[column].replaceChildren(numbers[row]));
    }
  }
  targets.hidden = false;
};

/** @type {(selector: string, marker: string, update: (part: HTMLElement, block: HTMLElement) => void) => void} */
const withNumbers = (selector, marker, update) => {
  const blocks = all(document, marker).map((it) => /** @type {HTMLElement} */ (it.closest('.impl')));
  all(document, selector).forEach((part, index) => update(part, blocks[index]));
};

document.addEventListener('DOMContentLoaded', () => {
  withNumbers('.cl-sheet', '.cl-numbers', complete);
  withNumbers('.cl-targets[hidden]', '.cl-elsewhere', compare);
});
