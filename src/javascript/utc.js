// Makes UTC the local time of `Date`. QuickJS asks the C library for the zone, which the whole process shares, so every
// part of `Date` that would ask is replaced here.
(() => {
  "use strict";
  const NativeDate = Date;
  const { prototype, UTC, parse: nativeParse } = NativeDate;
  const { getTime, setUTCFullYear, toUTCString } = prototype;
  const ordinaryPrimitive = prototype[Symbol.toPrimitive];

  for (const part of ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"]) {
    prototype["get" + part] = prototype["getUTC" + part];
    prototype["set" + part] = prototype["setUTC" + part];
  }
  prototype.getDay = prototype.getUTCDay;
  prototype.getYear = function () {
    return this.getUTCFullYear() - 1900;
  };
  prototype.setYear = function (/** @type {number} */ given) {
    const year = Math.trunc(given);
    return setUTCFullYear.call(this, year >= 0 && year < 100 ? 1900 + year : year);
  };
  prototype.getTimezoneOffset = function () {
    return Number.isNaN(getTime.call(this)) ? NaN : 0;
  };

  /** @type {(number: number) => string} */
  const twoDigits = (number) => String(number).padStart(2, "0");
  /** Each takes a date and the words of its `toUTCString`. @type {Record<string, (date: Date, words: string[]) => string>} */
  const formats = {
    toDateString: (_, [weekday, day, month, year]) => `${weekday.slice(0, 3)} ${month} ${day} ${year}`,
    toTimeString: (_, words) => `${words[4]} GMT+0000`,
    toString: (date, words) => `${formats.toDateString(date, words)} ${formats.toTimeString(date, words)}`,
    toLocaleDateString: (date, [, day, , year]) => `${twoDigits(date.getUTCMonth() + 1)}/${day}/${year}`,
    toLocaleTimeString: (date, words) =>
      `${twoDigits(date.getUTCHours() % 12 || 12)}${words[4].slice(2)} ${date.getUTCHours() < 12 ? "AM" : "PM"}`,
    toLocaleString: (date, words) =>
      `${formats.toLocaleDateString(date, words)}, ${formats.toLocaleTimeString(date, words)}`,
  };
  for (const [name, format] of Object.entries(formats)) {
    prototype[name] = function () {
      return Number.isNaN(getTime.call(this)) ? "Invalid Date" : format(this, toUTCString.call(this).split(" "));
    };
  }

  const ISO = /^(?:(?!-0{6})[+-]\d{6}|\d{4})(?:-(?!00)\d\d){0,2}(T\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;
  /** @type {(given: unknown) => number} */
  const parse = (given) => {
    const text = `${given}`;
    const [iso, time, zone] = ISO.exec(text) ?? [];
    // In the other formats the last zone counts, so one in the text overrides this one.
    return nativeParse(iso ? (time && !zone ? text + "Z" : text) : "GMT " + text);
  };
  NativeDate.parse = parse;

  /** The one argument of `new Date`, with text already parsed. @type {(given: any) => unknown} */
  const timeOf = (given) => {
    if (given instanceof NativeDate) return given;
    let value = given;
    if (Object(given) === given) {
      value = given[Symbol.toPrimitive] ? given[Symbol.toPrimitive]("default") : ordinaryPrimitive.call(given, "number");
    }
    return typeof value === "string" ? parse(value) : value;
  };
  globalThis.Date = prototype.constructor = new Proxy(NativeDate, {
    apply: () => new NativeDate().toString(),
    construct: (_, parts, target) =>
      Reflect.construct(NativeDate, parts.length > 1 ? [UTC(...parts)] : parts.map(timeOf), target),
  });
})();
