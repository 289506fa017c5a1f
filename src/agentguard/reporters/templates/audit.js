if (document.getElementById("filters")) {
  const PAGE = 100;
  const OPENED = 10; // traces that a search opens by itself
  const EXCERPTS = 10;
  const CONTEXT = 120;
  const part = (id) => document.getElementById(id);
  const form = part("filters");
  const bars = document.querySelectorAll("[data-filter]");
  const traces = Array.from(document.querySelectorAll(".trace"), (element, rank) => ({
    element,
    rank,
    name: element.querySelector(".name b").textContent,
    findings: Array.from(element.querySelectorAll(".finding")),
    unbuilt: element.querySelector("noscript"), // the timeline's markup
  }));
  const byId = new Map(traces.map((trace) => [trace.element.id, trace]));
  const difference = (key) => (a, b) => a.element.dataset[key] - b.element.dataset[key];
  const collator = new Intl.Collator("en", { numeric: true });
  const ORDERS = {
    findings: (a, b) => difference("findings")(b, a),
    calls: (a, b) => difference("calls")(b, a),
    name: (a, b) => collator.compare(a.name, b.name),
    position: difference("position"),
  };
  let matching = [];
  let limit = PAGE;
  let order = "";
  let sought = null; // the search, as an expression
  let opened = []; // by the search, which closes them again

  const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  const texts = new WeakMap();
  function contains(element) {
    if (!texts.has(element)) texts.set(element, element.textContent);
    return sought.test(texts.get(element));
  }

  // The report escapes the traces' text with these five, so every angle bracket in its markup is a tag's.
  const ESCAPES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&#34;": '"', "&#39;": "'" };
  function textOf({ element, unbuilt }) {
    if (!unbuilt) return element.textContent;
    const markup = unbuilt.textContent;
    const timeline = markup.replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, (escape) => ESCAPES[escape]);
    const others = Array.from(unbuilt.parentNode.children).filter((child) => child !== unbuilt);
    return [element.firstElementChild, ...others].map((other) => other.textContent).join("\n") + timeline;
  }

  function build(trace) {
    if (trace.unbuilt) trace.unbuilt.outerHTML = trace.unbuilt.textContent;
    trace.unbuilt = null;
  }

  // The events that a timeline shortens or leaves out are searched too. They are read on the first search.
  let unshown = null;
  let found = new Map();
  function unshownHits({ rank }) {
    unshown ??= JSON.parse(part("unshown").textContent);
    return unshown.traces[rank].filter(([, , number]) => {
      if (!found.has(number)) found.set(number, sought.test(unshown.texts[number]));
      return found.get(number);
    });
  }

  // The findings to show, or null to hide the trace.
  function select(trace, wanted) {
    const { element, findings } = trace;
    if (wanted.agent && element.dataset.agent !== wanted.agent) return null;
    if (sought && !sought.test((trace.text ??= textOf(trace))) && !unshownHits(trace).length) return null;
    if (!findings.length) return wanted.severities.has("clean") && !wanted.rule && !wanted.tool ? [] : null;
    // Text that no finding holds was in the trace's name or events, and so selects them all.
    const holding = sought ? findings.filter(contains) : [];
    const chosen = (holding.length ? holding : findings).filter(
      ({ dataset }) =>
        wanted.severities.has(dataset.severity) &&
        (!wanted.rule || dataset.rule === wanted.rule) &&
        (!wanted.tool || dataset.tool === wanted.tool),
    );
    return chosen.length ? chosen : null;
  }

  function open(element) {
    if (element.open) return;
    element.open = true;
    opened.push(element);
  }

  // Evidence divides a block's text among several nodes, and a hit may span them.
  function highlight(block) {
    const matches = Array.from(block.textContent.matchAll(new RegExp(sought, "gi")));
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    let node = walker.nextNode();
    let start = 0;
    const place = (offset) => {
      while (offset > start + node.length) [start, node] = [start + node.length, walker.nextNode()];
      return [node, offset - start];
    };
    for (const match of matches) {
      const range = new Range();
      range.setStart(...place(match.index));
      range.setEnd(...place(match.index + match[0].length));
      CSS.highlights?.get("hit").add(range);
    }
    return matches.length > 0;
  }

  function excerpts(hits) {
    const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const list = Object.assign(make("div", ""), { className: "hits" });
    list.append(make("h3", `Found in ${counted(hits.length, "event")} that this page does not show whole`));
    for (const [, label, number] of hits.slice(0, EXCERPTS)) {
      const text = unshown.texts[number];
      const { index, 0: match } = sought.exec(text);
      const [start, end] = [Math.max(0, index - CONTEXT), index + match.length + CONTEXT];
      const excerpt = make("pre", `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`);
      excerpt.dataset.label = label;
      list.append(excerpt);
    }
    return list;
  }

  function fill(trace) {
    build(trace);
    if (!sought || trace.shownFor === sought) return;
    trace.shownFor = sought;
    const shown = (index) => Array.from(part(`${trace.element.id}-e${index}`)?.querySelectorAll("pre") ?? []);
    const hits = unshownHits(trace).filter(([index]) => !shown(index).some(contains));
    if (hits.length) trace.element.querySelector(":scope > div").prepend(excerpts(hits));
    for (const block of trace.element.querySelectorAll("pre, p, .name > *, .timeline summary b")) {
      if (highlight(block)) open(block.closest("details"));
    }
  }

  function show() {
    const visible = new Set(matching.slice(0, limit));
    for (const trace of traces) {
      trace.element.toggleAttribute("hidden", !visible.has(trace));
      if (!visible.has(trace)) continue;
      const chosen = new Set(trace.chosen);
      for (const finding of trace.findings) finding.hidden = !chosen.has(finding);
      if (trace.element.open) fill(trace);
    }
    part("more").hidden = matching.length <= limit;
    part("more").textContent = `Show more (${(matching.length - limit).toLocaleString("en")} left)`;
  }

  // The page shows invisible characters and unusual spaces as escapes, and the reader pastes the real ones.
  const SPACE = String.raw`(?:\s|\\(?:xa0|u1680|u200[\da]|u202[89f]|u205f|u3000))+`;
  function asEscape(character) {
    const code = character.codePointAt(0);
    const [letter, digits] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return `\\${letter}${code.toString(16).padStart(digits, "0")}`;
  }

  function startSearch(text) {
    const words = text.trim().split(/\s+/).map((word) => word.replace(/[\p{Cc}\p{Cf}\p{Co}]/gu, asEscape));
    const pattern = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(SPACE);
    sought = pattern ? new RegExp(pattern, "i") : null;
    for (const element of opened) element.open = false;
    for (const list of document.querySelectorAll(".hits")) list.remove();
    [opened, found] = [[], new Map()];
    CSS.highlights?.set("hit", new Highlight());
    const unlisted = part("partial").dataset.traces - traces.length;
    const partial = unlisted + traces.filter(({ element }) => "partial" in element.dataset).length;
    part("partial").hidden = !sought || !partial;
    part("partial").textContent =
      `This search is partial: the page lacks some of the text of ${counted(partial, form.dataset.noun)}.`;
  }

  function filter() {
    const values = new FormData(form);
    const wanted = { ...Object.fromEntries(values), severities: new Set(values.getAll("severity")) };
    startSearch(wanted.text);
    if (wanted.order !== order) {
      order = wanted.order;
      traces.sort((a, b) => ORDERS[order]?.(a, b) || a.rank - b.rank);
      part("traces").append(...traces.map(({ element }) => element));
    }
    matching = traces.filter((trace) => (trace.chosen = select(trace, wanted)));
    const findings = matching.reduce((sum, trace) => sum + trace.chosen.length, 0);
    form.elements.tally.value = `${counted(findings, "finding")} in ${counted(matching.length, form.dataset.noun)}`;
    part("nothing").hidden = matching.length > 0;
    for (const bar of bars) bar.setAttribute("aria-pressed", wanted[bar.dataset.filter] === bar.value);
    if (sought) for (const { element } of matching.slice(0, OPENED)) open(element);
    limit = PAGE;
    show();
  }

  // The fragment holds a target and then the filters, as in #t3-e7&text=rent. A query could break a signed link.
  const fields = form.querySelectorAll("input[type=search], select");
  const boxes = form.querySelectorAll("[name=severity]");
  function fragment(target = "") {
    const pairs = [
      ...Array.from(fields, ({ name, value }) => [name, value]).filter(([, value]) => value),
      ...Array.from(boxes).flatMap((box) => (box.checked ? [] : [["hide", box.value]])),
    ];
    return `#${target}${pairs.length ? `&${new URLSearchParams(pairs)}` : ""}`;
  }

  function changed() {
    filter();
    history.replaceState(null, "", fragment());
  }

  function follow() {
    const [id] = location.hash.slice(1).split("&");
    const saved = new URLSearchParams(location.hash.slice(1 + id.length));
    for (const field of fields) {
      field.value = saved.get(field.name) ?? "";
      if (field.selectedIndex < 0) field.selectedIndex = 0; // the link is from another report
    }
    for (const box of boxes) box.checked = !saved.getAll("hide").includes(box.value);
    filter();
    const [target, trace] = targetOf(id);
    if (trace && !matching.includes(trace)) {
      history.replaceState(null, "", `#${id}`);
      follow();
    } else if (target) reveal(target, trace);
  }

  function targetOf(id) {
    const trace = byId.get(id.split("-")[0]);
    if (trace) build(trace);
    return [id ? part(id) : null, trace];
  }

  function reveal(target, trace) {
    limit = Math.max(limit, matching.indexOf(trace) + 1);
    for (const element of [trace?.element, target]) element?.setAttribute("open", "");
    show();
    document.querySelector(".target")?.classList.remove("target");
    target.classList.add("target");
    target.scrollIntoView();
    target.querySelector("summary")?.focus({ preventScroll: true });
  }

  form.addEventListener("input", changed);
  form.addEventListener("reset", () => setTimeout(changed)); // the fields are reset after the event
  form.addEventListener("submit", (event) => event.preventDefault());
  part("more").addEventListener("click", () => {
    const next = matching[limit];
    limit += 5 * PAGE;
    show();
    next.element.firstElementChild.focus();
  });
  for (const trace of traces) trace.element.addEventListener("toggle", () => trace.element.open && fill(trace));
  for (const bar of bars) {
    bar.addEventListener("click", () => {
      const field = form.elements[bar.dataset.filter];
      field.value = field.value === bar.value ? "" : bar.value;
      changed();
    });
  }
  document.addEventListener("click", (event) => {
    const [target, trace] = targetOf(event.target.closest("a[href^='#']")?.getAttribute("href").slice(1) ?? "");
    if (!target || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    history.pushState(null, "", fragment(target.id));
    reveal(target, trace);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input[type=search], select")) return;
    event.preventDefault();
    form.elements.text.focus();
  });
  addEventListener("hashchange", follow);
  form.hidden = false;
  part("traces").classList.add("paged");
  follow();
}
