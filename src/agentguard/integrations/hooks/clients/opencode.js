// AgentGuard's plugin for OpenCode. `agentguard hook install` writes this file anew each time.
import { exec } from "node:child_process"

const COMMAND = "agentguard hook --agent opencode"
const TIMEOUT_MS = 30000

export const AgentGuard = async ({ client, directory }) => {
  const parents = new Map() // of subagents' sessions, which share their parent's state
  const started = new Set()
  const running = new Set()
  const replies = new Map()
  let unawaited = Promise.resolve() // OpenCode does not wait for `event`, so the next check does

  const root = (session) => (parents.has(session) ? root(parents.get(session)) : session)

  const run = (event) =>
    new Promise((resolve, reject) => {
      const options = { cwd: directory, timeout: TIMEOUT_MS, maxBuffer: Infinity }
      const hook = exec(COMMAND, options, (error, stdout, stderr) =>
        error ? reject(new Error(stderr.trim() || "The hook did not answer.")) : resolve(stdout),
      )
      hook.stdin.on("error", () => {}) // the callback reports a hook that did not start
      hook.stdin.end(JSON.stringify(event))
    })

  const check = async (name, session, fields) => {
    const answer = await run({ hook_event_name: name, session_id: root(session), cwd: directory, ...fields })
      .then((output) => JSON.parse(output.trim() || "{}"))
      .catch((error) => ({ decision: "block", reason: `AgentGuard could not check this. ${error.message}` }))
    if (answer.systemMessage) {
      client.tui.showToast({ body: { message: answer.systemMessage, variant: "warning" } }).catch(() => {})
    }
    return answer
  }

  const enforce = async (name, session, fields) => {
    await unawaited
    const answer = await check(name, session, fields)
    if (answer.decision === "block") throw new Error(answer.reason)
  }

  const report = (name, session, fields) => (unawaited = unawaited.then(() => check(name, session, fields)))

  return {
    "chat.message": async ({ sessionID }, { message, parts }) => {
      if (parents.has(sessionID)) return // the model wrote it, in a call that was checked
      const prompt = parts
        .filter((part) => part.type === "text" && !part.synthetic)
        .map((part) => part.text)
        .join("\n")
      if (!started.has(sessionID)) {
        started.add(sessionID)
        const warning = (await check("SessionStart", sessionID)).hookSpecificOutput?.additionalContext
        if (warning) message.system = [message.system, warning].filter(Boolean).join("\n")
      }
      await enforce("UserPromptSubmit", sessionID, { prompt })
    },

    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      await enforce("PreToolUse", sessionID, { tool_name: tool, tool_input: args ?? {}, tool_use_id: callID })
      running.add(callID)
    },

    "tool.execute.after": async ({ tool, sessionID, callID, args }, result) => {
      running.delete(callID)
      if (!result) return
      const isMcp = Array.isArray(result.content)
      const call = { tool_name: tool, tool_input: args, tool_use_id: callID }
      const answer = await check("PostToolUse", sessionID, { ...call, tool_response: isMcp ? result : result.output })
      if (answer.decision !== "block") return
      if (isMcp) {
        Object.assign(result, { content: [{ type: "text", text: answer.reason }], structuredContent: undefined })
      } else {
        Object.assign(result, { output: answer.reason, attachments: undefined })
      }
    },

    "experimental.text.complete": async ({ sessionID }, { text }) => {
      if (!parents.has(sessionID)) replies.set(sessionID, text)
    },

    event: async ({ event: { type, properties } }) => {
      const { info, part, sessionID } = properties ?? {}
      if (type === "session.created" && info.parentID) {
        parents.set(info.id, info.parentID)
      } else if (type === "message.part.updated" && part.state?.status === "error" && running.delete(part.callID)) {
        const call = { tool_name: part.tool, tool_input: part.state.input, tool_use_id: part.callID }
        report("PostToolUseFailure", part.sessionID, { ...call, error: part.state.error })
      } else if (type === "session.idle" && replies.has(sessionID)) {
        report("Stop", sessionID, { last_assistant_message: replies.get(sessionID) })
        replies.delete(sessionID)
      }
    },

    dispose: async () => {
      for (const session of started) report("SessionEnd", session)
      await unawaited
    },
  }
}
