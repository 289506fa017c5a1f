# Where we depart from NeMo on purpose. Under each row in docs/migrating-from-nemo.md, by its first cell:
# the conversations that show it, and our reply in each of their turns.

"A rail tests `if not $allowed` after a built-in check.":
  "rails: a rail tests a built-in action": [Fine., &refusal "I'm sorry, I can't respond to that."]
"The model writes a defined intent as `Greet.` or in quotes.":
  "stages: a user intent with a capital or in quotes": [Hello!, Hello!]
"The model's next step is `bot $name`.":
  "stages: a next step that names a variable": [generated]
"The model's plan has lines other than `bot` and `user`.":
  "stages: steps from the model that run an action": [Hello!]
  "stages: steps from the model that are not Colang": ["Hello!\nBye."]
"A flow has more steps after a message that output rails checked.":
  "rails: a flow goes on after the output rails": ["free!\nfixed"]
"A flow starts with the bot intent of a rail's refusal.":
  "conflicts: a follower of a rail's refusal": [q, p]
"A `when user ...` branch follows one that also fits.":
  "flows: when with a wildcard": ["1", "3", "1", "2"]
"A flow starts with `when`, `any` or `user a or user b`, or later waits for your own `event`.":
  "flows: when starts a flow": ["1", "2"]
  "flows: one of several intents": ["1", "1"]
  "rails: a flow waits for an event": ["1", Quiet.]
"A flow uses lists, mappings, `infer`, a false `check`, `bot \"text\"`, `bot $number`, or `$name=value` after your own rail.":
  "statements: lists and mappings": [Bo 36]
  "statements: infer": ["1"]
  "statements: check": ["1\n2", "1"]
  "statements: a text in place of an intent": [Just this.]
  "statements: a bot variable that is not text": [generated, "5"]
  "rails: a rail takes arguments": [Hi., *refusal]
"An argument is an unset variable.":
  "statements: an unset variable as an argument": ["[None, None, None]"]
"An action fails or is unknown.":
  "statements: an action fails": ["2", &error "I'm sorry, an internal error has occurred.", "2"]
  "statements: an unknown action": [*error]
"A bot text holds `$5`, `\\\"` or a second line.":
  "statements: a price in a bot text": [It costs $5.]
  "statements: escaped quotes": [Say "yes" now]
  "statements: a text of several lines": ["First line\nsecond line"]
"The model's message has blank lines, or repeats the `bot` line.":
  "stages: untidy bot messages": ["Para one.\n\nPara two.", Repeated.]
"A single call leaves out the step or the message.":
  "stages: one call that falls short": [Hello!, other]
"A flow has more steps after `create event`.":
  "statements: steps after creating an event": ["1"]
"The messages end with the assistant's.":
  "statements: a history that ends with a reply": [""]
