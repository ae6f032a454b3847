// Draws runs of bytes or bits in rows of equal length. Comments here must fill whole lines.

/**
 * @typedef {object} Piece
 * @property {number} start
 * @property {number} end
 * @property {string} label
 * @property {string} role Picks the style: `data`, `padding`, `vptr` and so on.
 * @property {string} [note] A second line, such as the base class.
 * @property {Piece[]} [bits] Its bit-fields, in bits from the start of the type.
 */

/**
 * @typedef {object} Scale
 * @property {number} perRow
 * @property {'byte' | 'bit'} unit
 */

const CACHE_LINE = 64;
// Fewer rows than this take no more room than the fold would.
const SHORTEST_FOLD = 2;

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
const element = (tag, className, ...children) => {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
};

/** @type {(count: number, unit: string) => string} */
const counted = (count, unit) => `${count} ${unit}${count === 1 ? '' : 's'}`;

/**
 * The part of `piece` that lies between `from` and `to`.
 * @type {(piece: Piece, from: number, to: number) => HTMLElement}
 */
const placed = (piece, from, to) => {
  const start = Math.max(piece.start, from);
  const box = element('span', 'cl-piece');
  box.dataset.role = piece.role;
  box.style.left = `${(100 * (start - from)) / (to - from)}%`;
  box.style.width = `${(100 * (Math.min(piece.end, to) - start)) / (to - from)}%`;
  return box;
};

/** @type {(piece: Piece, from: number, scale: Scale, foldedRows: number) => HTMLElement} */
const drawPiece = (piece, from, { perRow, unit }, foldedRows) => {
  const box = placed(piece, from, from + perRow);
  const note = foldedRows ? `⋮ ${counted(foldedRows * perRow, unit)} ⋮` : piece.note;
  box.title = `${piece.label}: ${counted(piece.end - piece.start, unit)} at ${piece.start}`;
  box.classList.toggle('cl-continued', piece.start < from);
  box.append(element('span', '', piece.label));
  if (note && (foldedRows || piece.start >= from)) box.append(element('small', '', note));
  const start = 8 * Math.max(piece.start, from);
  const end = 8 * Math.min(piece.end, from + perRow);
  for (const run of piece.bits ?? []) {
    if (run.start < end && run.end > start) box.append(placed(run, start, end));
  }
  return box;
};

/**
 * Pieces that overlap, as a union's arms do, get a lane each.
 * @type {(pieces: Piece[], from: number, scale: Scale, foldedRows: number) => HTMLElement}
 */
const drawRow = (pieces, from, scale, foldedRows) => {
  /** @type {{end: number, box: HTMLElement}[]} */
  const lanes = [];
  for (const piece of pieces) {
    let lane = lanes.find(({ end }) => end <= piece.start);
    if (!lane) lanes.push((lane = { end: 0, box: element('div', 'cl-lane') }));
    lane.end = piece.end;
    lane.box.append(drawPiece(piece, from, scale, foldedRows));
  }
  const offset = element('span', 'cl-offset', foldedRows ? '⋮' : `${from}`);
  const row = element('div', 'cl-row', offset, element('div', '', ...lanes.map(({ box }) => box)));
  row.classList.toggle('cl-stacked', lanes.length > 1);
  row.classList.toggle('cl-folded', foldedRows > 0);
  return row;
};

/**
 * Marks the cache lines that start between `from` and `to`.
 * @type {(from: number, to: number) => HTMLElement[]}
 */
const cacheLines = (from, to) => {
  const first = Math.max(1, Math.ceil(from / CACHE_LINE));
  const last = Math.ceil(to / CACHE_LINE) - 1;
  if (last < first) return [];
  const text = last > first
    ? `${last - first + 1} cache lines start in the fold below`
    : `cache line at ${first * CACHE_LINE}${first * CACHE_LINE > from ? ', in the fold below' : ''}`;
  return [element('div', 'cl-cache-line', text)];
};

/**
 * Rows in which no piece starts or ends are folded.
 * @type {(pieces: Piece[], scale: Scale, caption: string) => HTMLElement}
 */
const diagram = (pieces, scale, caption) => {
  const { perRow, unit } = scale;
  const edges = pieces.flatMap(({ start, end }) => [start, end - 1]);
  const rows = [...new Set(edges.map((edge) => Math.floor(edge / perRow)))].sort((a, b) => a - b);
  const waiting = [...pieces].sort((a, b) => a.start - b.start).reverse();
  const ruler = Array.from({ length: perRow }, (_, at) => element('span', '', `${at}`));
  const body = element('div', 'cl-scroll', element('div', 'cl-ruler', ...ruler));
  /** @type {Piece[]} */
  let present = [];
  /** @type {(row: number, foldedRows: number) => void} */
  const add = (row, foldedRows) => {
    const from = row * perRow;
    present = present.filter(({ end }) => end > from);
    while (waiting.length && waiting[waiting.length - 1].start < from + perRow) {
      present.push(...waiting.splice(-1));
    }
    if (unit === 'byte') body.append(...cacheLines(from, from + perRow * (foldedRows || 1)));
    body.append(drawRow(present, from, scale, foldedRows));
  };
  rows.forEach((row, index) => {
    const skipped = index ? row - rows[index - 1] - 1 : 0;
    if (skipped >= SHORTEST_FOLD) add(row - skipped, skipped);
    else if (skipped) add(row - 1, 0);
    add(row, 0);
  });
  const figure = element('figure', 'cl-diagram', element('figcaption', 'cl-note', caption), body);
  figure.dataset.unit = unit;
  return figure;
};
