{
  const part = (id) => document.getElementById(id);
  const POLICY = { allow: ["allowed", "good"], redact: ["changed", "warning"], block: ["blocked", "bad"] };
  let history = [];

  function element(tag, className, text) {
    return Object.assign(document.createElement(tag), { className, textContent: text ?? "" });
  }

  async function call(path, body) {
    const key = part("key").value.trim();
    const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
    const data = await response.json().catch(() => ({}));
    if (!response.ok) throw new Error(data.error?.message ?? `The gateway answered ${response.status}.`);
    return { data, headers: response.headers };
  }

  async function loadChoices() {
    const [configs, models] = await Promise.allSettled([call("v1/rails/configs"), call("v1/models")]);
    const options = (items) => (items ?? []).map(({ id }) => new Option(id));
    part("config").replaceChildren(...options(configs.value?.data));
    part("config-field").hidden = !part("config").length;
    part("models").replaceChildren(...options(models.value?.data.data));
    part("model").value ||= part("models").options[0]?.value ?? "";
  }

  function show(className, text, ...details) {
    const item = element("li", className);
    item.append(element("p", "said", text), ...details);
    part("hint").hidden = true;
    part("messages").append(item);
    part("talk").scrollTop = part("talk").scrollHeight;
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
    for (const rail of rails) add(`${rail.type}: ${rail.name}`, rail.stop ? "bad" : "neutral");
    return reply.agentguard ? [list, element("p", "reason", reply.agentguard.reason)] : [list];
  }

  async function send(text) {
    const talk = history;
    const messages = [...talk, { role: "user", content: text }];
    const body = { model: part("model").value, messages };
    if (part("config").value) {
      body.guardrails = { config_id: part("config").value, options: { log: { activated_rails: true } } };
    }
    show("user", text);
    const { data, headers } = await call("v1/chat/completions", body);
    if (talk !== history) return; // a new chat has been started meanwhile
    const { message, finish_reason: finish } = data.choices[0];
    // A turn that the policy refused would come up again, as withheld, under every later reply.
    if (!data.agentguard) history = [...messages, { role: "assistant", content: message.content }];
    show(finish === "content_filter" ? "bad" : "", message.content, ...fired(data, headers));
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
      await send(text);
    } catch (error) {
      show("bad", error.message, element("p", "reason", "The message was not answered."));
      part("text").value ||= text;
    }
    part("send").disabled = false;
  });
  part("text").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    part("composer").requestSubmit();
  });
  part("key").addEventListener("change", loadChoices);
  part("config").addEventListener("change", clear);
  part("clear").addEventListener("click", clear);
  loadChoices();
}
