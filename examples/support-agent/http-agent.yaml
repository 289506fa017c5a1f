# How trials talk to server.py.
url: "{{env.SUPPORT_URL}}/chat"
body: {thread: "{{conversation_id}}", text: "{{message}}"}
reply: answer.text
calls: steps
