// The wire format of ../wire.py, for JavaScript values.

const MAX_DEPTH = 100;
const SPECIAL_FLOATS = { inf: Infinity, "-inf": -Infinity, nan: NaN };

function encode(value, depth = 0) {
  if (value === null || value === undefined) return null;
  if (depth > MAX_DEPTH) throw new TypeError(`the result is nested more than ${MAX_DEPTH} deep`);
  const each = (items) => Array.from(items, (item) => encode(item, depth + 1));
  switch (typeof value) {
    case "number":
      if (!Number.isFinite(value)) return { float: String(value) };
      return Math.abs(value) > Number.MAX_SAFE_INTEGER ? { float: String(value) } : value;
    case "bigint":
      return { int: value.toString(16) };
    case "string":
      return value.toWellFormed();
    case "boolean":
      return value;
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return each(value);
  if (value instanceof Set) return { set: each(value) };
  if (value instanceof Map) return { dict: Array.from(value, each) };
  if (typeof value === "object" && [null, Object.prototype].includes(Object.getPrototypeOf(value))) {
    return { dict: Object.entries(value).map(each) };
  }
  return { opaque: value.constructor?.name ?? typeof value };
}

function decode(value) {
  if (Array.isArray(value)) return value.map(decode);
  if (value === null || typeof value !== "object") return value;
  const [[tag, body]] = Object.entries(value);
  switch (tag) {
    case "float":
      return SPECIAL_FLOATS[body];
    case "int":
      return body[0] === "-" ? -BigInt(body.slice(1)) : BigInt(body);
    case "fraction":
      return parseInt(body[0], 16) / parseInt(body[1], 16);
    case "tuple":
      return decode(body);
    case "set":
    case "frozenset":
      return new Set(decode(body));
    case "dict":
      return body.every(([key]) => typeof key === "string") ? Object.fromEntries(decode(body)) : new Map(decode(body));
    case "bytes":
      return Uint8Array.from(Buffer.from(body, "hex"));
  }
  throw new TypeError(`JavaScript has no ${tag}`);
}
