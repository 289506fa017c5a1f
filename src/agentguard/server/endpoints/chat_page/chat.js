{
  const part = (id) => document.getElementById(id);
  const POLICY = { allow: ["allowed", "good"], redact: ["masked or rewritten", "warning"], block: ["blocked", "bad"] };
  let history = [];
  let configs = [];
  let suggested = ""; // the model that the page filled in, as opposed to one that the reader typed

  function element(tag, className, text) {
    return Object.assign(document.createElement(tag), { className, textContent: text ?? "" });
  }

  async function call(path, body) {
    const key = part("key").value.trim();
    const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
    const data = await response.json().catch(() => ({}));
    if (!response.ok) throw new Error(`Error ${response.status}: ${data.error?.message ?? response.statusText}`);
    return { data, headers: response.headers };
  }

  // The reader's choices outlive this, as it runs again whenever the key changes.
  async function loadChoices() {
    const [listed, models] = await Promise.allSettled([call("v1/rails/configs?details"), call("v1/models")]);
    const options = (items) => items.map(({ id }) => new Option(id));
    if (listed.value) {
      const chosen = part("config").value;
      configs = listed.value.data;
      part("config").replaceChildren(...options(configs));
      const config = configs.find(({ id }) => id === chosen) ?? configs.find((each) => each.default);
      if (config) part("config").value = config.id;
      part("config-field").hidden = !configs.length;
    }
    part("models").replaceChildren(...options(models.value?.data.data ?? []));
    suggestModel();
  }

  function suggestModel() {
    if (part("model").value && part("model").value !== suggested) return;
    const own = configs.find(({ id }) => id === part("config").value)?.model;
    part("model").value = suggested = own ?? part("models").options[0]?.value ?? "";
  }

  function show(className, ...parts) {
    const item = element("li", className);
    item.append(...parts);
    part("hint").hidden = true;
    part("messages").append(item);
    part("talk").scrollTop = part("talk").scrollHeight;
    return item;
  }

  function showFailure(reason) {
    const note = element("p", "reason", "The message was not answered. This is an error, not a block.");
    show("warning failed", element("p", "said", reason), note);
  }

  function fired(reply, headers) {
    const [outcome, tone] = POLICY[headers.get("x-agentguard-action")];
    const rails = reply.guardrails?.log?.activated_rails ?? [];
    const rules = (headers.get("x-agentguard-rules")?.split(", ") ?? []).map(decodeURIComponent);
    const causes = reply.agentguard?.rules ?? [];
    const list = element("ul", "fired");
    const add = (label, className) => list.append(element("li", `badge ${className}`, label));
    add(outcome, tone);
    for (const rule of rules.filter((name) => !rails.some((rail) => rail.name === name))) {
      add(rule, causes.includes(rule) ? "bad" : "warning");
    }
    for (const { type, name, stop } of rails) {
      add(`${type}: ${name}`, stop ? "bad" : rules.includes(name) ? "warning" : "neutral");
    }
    return reply.agentguard ? [list, element("p", "reason", reply.agentguard.reason)] : [list];
  }

  function said({ content, refusal, tool_calls: calls }) {
    const parts = (calls ?? []).map(({ function: called }) => {
      const item = element("p", "said call", "The model asks to call ");
      item.append(element("code", "", `${called?.name}(${called?.arguments ?? ""})`), ". This page runs no tools.");
      return item;
    });
    if (content || refusal) parts.unshift(element("p", "said", content || refusal));
    return parts.length ? parts : [element("p", "said muted", "The reply is empty.")];
  }

  // Returns whether the message was answered.
  async function send(text) {
    const talk = history;
    const messages = [...talk, { role: "user", content: text }];
    const body = { model: part("model").value, messages };
    if (part("config").value) {
      body.guardrails = { config_id: part("config").value, options: { log: { activated_rails: true } } };
    }
    show("user", element("p", "said", text));
    const waiting = show("waiting", element("p", "said muted", "Waiting for the reply…"));
    const { data, headers, error } = await call("v1/chat/completions", body).catch((error) => ({ error }));
    waiting.remove();
    if (talk !== history) return true; // a new chat has been started meanwhile
    const failure = error ?? data.guardrails?.failure;
    if (failure) {
      showFailure(failure.message);
      return false;
    }
    const { message, finish_reason: finish } = data.choices[0];
    // A turn that the policy refused would come up again, as withheld, under every later reply.
    if (!data.agentguard) history = [...messages, { role: "assistant", content: message.content ?? "" }];
    show(finish === "content_filter" ? "bad" : "", ...said(message), ...fired(data, headers));
    return true;
  }

  function clear() {
    history = [];
    part("messages").replaceChildren();
    part("hint").hidden = false;
  }

  part("composer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = part("text").value;
    if (part("send").disabled) return;
    part("send").disabled = true;
    part("text").value = "";
    try {
      if (!(await send(text))) part("text").value ||= text;
    } catch {
      showFailure("The reply is not a chat completion.");
    }
    part("send").disabled = false;
  });
  part("text").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    part("composer").requestSubmit();
  });
  part("key").addEventListener("change", loadChoices);
  part("config").addEventListener("change", () => {
    suggestModel();
    clear();
  });
  part("clear").addEventListener("click", clear);
  loadChoices();
}
