if (document.getElementById("filters")) {
  const PAGE = 100;
  const form = document.getElementById("filters");
  const more = document.getElementById("more");
  const bars = document.querySelectorAll("[data-filter]");
  const traces = Array.from(document.querySelectorAll(".trace"), (element) => ({
    element,
    findings: Array.from(element.querySelectorAll(".finding")),
  }));
  let matching = [];
  let limit = PAGE;

  const texts = new Map();
  const contains = (element, text) => {
    if (text && !texts.has(element)) texts.set(element, element.textContent.toLowerCase());
    return !text || texts.get(element).includes(text);
  };
  const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

  // The findings to show, or null to hide the trace.
  function select({ element, findings }, wanted) {
    if (wanted.agent && element.dataset.agent !== wanted.agent) return null;
    if (!contains(element, wanted.text)) return null;
    if (!findings.length) return wanted.severities.has("clean") && !wanted.rule && !wanted.tool ? [] : null;
    // Text that no finding holds was in the trace's name or timeline, and so selects them all.
    const holding = findings.filter((finding) => contains(finding, wanted.text));
    const chosen = (holding.length ? holding : findings).filter(
      ({ dataset }) =>
        wanted.severities.has(dataset.severity) &&
        (!wanted.rule || dataset.rule === wanted.rule) &&
        (!wanted.tool || dataset.tool === wanted.tool),
    );
    return chosen.length ? chosen : null;
  }

  function show() {
    const visible = new Set(matching.slice(0, limit));
    for (const trace of traces) {
      trace.element.toggleAttribute("hidden", !visible.has(trace));
      if (!visible.has(trace)) continue;
      const chosen = new Set(trace.chosen);
      for (const finding of trace.findings) finding.hidden = !chosen.has(finding);
    }
    more.hidden = matching.length <= limit;
    more.textContent = `Show more (${(matching.length - limit).toLocaleString("en")} left)`;
  }

  function filter() {
    const values = new FormData(form);
    const wanted = {
      ...Object.fromEntries(values),
      text: values.get("text").trim().toLowerCase(),
      severities: new Set(values.getAll("severity")),
    };
    matching = traces.filter((trace) => (trace.chosen = select(trace, wanted)));
    const findings = matching.reduce((sum, trace) => sum + trace.chosen.length, 0);
    form.elements.tally.value = `${counted(findings, "finding")} in ${counted(matching.length, form.dataset.noun)}`;
    document.getElementById("nothing").hidden = matching.length > 0;
    for (const bar of bars) bar.setAttribute("aria-pressed", wanted[bar.dataset.filter] === bar.value);
    limit = PAGE;
    show();
  }

  form.addEventListener("input", filter);
  form.addEventListener("reset", () => setTimeout(filter)); // the fields are reset after the event
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => {
    const next = matching[limit];
    limit += 5 * PAGE;
    show();
    next.element.firstElementChild.focus();
  });
  for (const bar of bars) {
    bar.addEventListener("click", () => {
      const field = form.elements[bar.dataset.filter];
      field.value = field.value === bar.value ? "" : bar.value;
      filter();
    });
  }
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    document.getElementById(link?.getAttribute("href").slice(1))?.setAttribute("open", "");
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input[type=search], select")) return;
    event.preventDefault();
    form.elements.text.focus();
  });
  filter();
  form.hidden = false;
  document.getElementById("traces").classList.add("paged");
}
