# Which flow speaks, and what becomes of the others.

two turns of one flow:
  colang: &shop |
    define user greet
      "hello"
    define user give name
      "I am Ada"
    define user ask hours
      "when are you open"
    define user leave
      "bye"
    define bot greet
      "Hello!"
    define bot ask name
      "Who is it?"
    define bot thank
      "Thanks."
    define bot offer help
      "Can I help?"
    define bot tell hours
      "Nine to five."
    define bot wave
      "Bye."
    define flow greeting
      user greet
      bot greet
      bot ask name
      user give name
      bot thank
      bot offer help
    define flow
      user ask hours
      bot tell hours
  turns: [[hello, greet], [I am Ada, give name], [hello, greet]]

a flow resumes after another has answered:
  colang: *shop
  turns: [[hello, greet], [when do you open, ask hours], [I am Ada, give name]]

a waiting flow and a step from the model:
  colang: *shop
  turns: [[hello, greet], [bye, leave, bot wave], [I am Ada, give name, bot wave]]

a waiting flow hears its first intent again:
  colang: *shop
  turns: [[hello, greet], [hello, greet, bot wave], [hello, greet, bot wave], [I am Ada, give name, bot wave]]

two interruptions:
  colang: *shop
  turns: [[hello, greet], [open, ask hours], [open, ask hours], [I am Ada, give name, bot wave]]

the middle of a flow does not start it:
  colang: *shop
  turns: [[I am Ada, give name, bot wave]]

state in place of history:
  colang: *shop
  state: true
  turns: [[hello, greet], [I am Ada, give name, bot wave], [open, ask hours]]

a history that the engine never saw:
  colang: *shop
  history: [{role: user, content: hello}, {role: assistant, content: "Hello!\nWho is it?"}]
  turns: [[I am Ada, give name, bot wave]]

an interruption of two turns:
  colang: &nested |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define bot four
      "4"
    define bot lost
      "lost"
    define flow outer
      user a
      bot one
      user b
      bot two
    define flow inner
      user c
      bot three
      user d
      bot four
  turns: [[a, a], [c, c], [d, d, bot lost], [b, b, bot lost]]

an answer to the interrupted flow comes first:
  colang: *nested
  turns: [[a, a], [c, c], [b, b, bot lost], [d, d, bot lost], [b, b, bot lost]]

priority:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow first
      user a
      bot one
    define flow second
      priority 2
      user a
      bot two
    define flow third
      user b
      bot one
    define flow fourth
      user b
      bot two
    define flow fifth
      user c
      bot one
    define flow sixth
      meta
        priority: 3
      user c
      bot three
    define flow seventh
      priority 0.5
      user d
      bot three
  turns: [[a, a], [b, b], [c, c], [d, d, bot one]]

flows that agree go on together:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow first
      user a
      bot one
      user b
      bot two
    define flow second
      user a
      bot one
      user c
      bot three
  turns: [[a, a], [c, c], [b, b, bot one], [a, a, bot two], [b, b, bot one]]

a running flow against a new one:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow fresh
      user b
      bot three
    define flow running
      user a
      bot one
      user b
      bot two
  turns: [[a, a], [b, b], [b, b]]

any user message:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow catch all
      user ...
      bot one
    define flow exact
      user a
      bot two
      user ...
      bot three
  turns: [[x, x], [a, a], [y, y], [z, z]]

a wildcard in a running flow against an exact new one:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow running
      user a
      bot one
      user ...
      bot two
    define flow exact
      user b
      bot three
  turns: [[a, a], [b, b], [c, c, bot one]]

a flow that follows a bot intent:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow main
      user a
      bot one
    define flow longer
      user b
      bot one
      bot three
    define flow follower
      bot one
      bot two
  turns: [[a, a], [b, b], [c, c, bot one]]

any bot message:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow main
      user a
      bot one
      bot three
    define flow counter
      bot ...
      $count = ($count or 0) + 1
  turns:
    - {user: a, model: [a], options: {output_vars: [count]}}

any bot message after a user intent:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define flow main
      user a
      bot ...
      bot two
  turns: [[a, a, bot one, '"generated"']]

an extension cuts in and the flow goes on:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow main
      user a
      bot one
      bot three
    define extension flow aside
      priority 2
      bot one
      bot two
  turns: [[a, a], [a, a]]

an extension at the same priority:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow main
      user a
      bot one
      bot three
    define extension flow aside
      bot one
      bot two
  turns: [[a, a], [a, a]]

an extension on a user intent:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define flow main
      user a
      bot one
    define extension flow aside
      priority 5
      user a
      bot two
  turns: [[a, a]]

an extension checks and retracts:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define bot retract
      "(remove last message)"
    define bot sorry
      "Sorry."
    define flow main
      user a
      bot one
      bot two
      bot three
    define extension flow review
      priority 2
      bot ...
      $said = execute recall(name="last_bot_message")
      if $said == "2"
        bot retract
        bot sorry
        stop
  turns: [[a, a], [a, a]]

a parallel flow runs twice:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot lost
      "lost"
    define parallel flow main
      user a
      bot one
      user b
      bot two
  turns: [[a, a], [a, a, bot lost], [b, b, bot lost], [b, b, bot lost]]

stop ends every flow:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define bot lost
      "lost"
    define flow waiting
      user a
      bot one
      user b
      bot two
    define flow stopping
      user c
      bot three
      stop
      bot one
    define flow silent
      user d
      stop
  turns: [[a, a], [c, c], [b, b, bot lost], [d, d, bot lost]]

when:
  colang: &when |
    define user a
      "a"
    define bot ask
      "Tea or coffee?"
    define bot tea
      "Tea."
    define bot coffee
      "Coffee."
    define bot enjoy
      "Enjoy."
    define bot lost
      "lost"
    define flow order
      user a
      bot ask
      when user want tea
        bot tea
      else when user want coffee
        bot coffee
      bot enjoy
  turns: [[a, a], [tea, want tea, bot lost], [a, a, bot lost], [coffee, want coffee, bot lost]]

when nothing fits:
  colang: *when
  turns: [[a, a], [milk, want milk, bot lost], [tea, want tea, bot lost]]

when with a wildcard:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow order
      user a
      bot one
      when user b
        bot two
      else when user ...
        bot three
  turns: [[a, a], [c, c, bot one], [a, a], [b, b, bot one]]

the later of two when branches that fit:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow order
      user a
      bot one
      when user ...
        bot one
      else when user b
        bot two
      else when user b
        bot three
  turns: [[a, a], [b, b, bot one], [a, a], [c, c, bot one]]

when starts a flow:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot lost
      "lost"
    define flow order
      when user a
        bot one
      else when user b
        bot two
  turns: [[a, a, bot lost], [b, b, bot lost]]

one of several intents:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot lost
      "lost"
    define flow either
      user a or user b
      bot one
    define flow listed
      any
        user c
        user d
      bot one
  turns: [[b, b, bot lost], [c, c, bot lost]]

subflows:
  colang: |
    define user a
      "a"
    define bot ask pin
      "PIN?"
    define bot accept
      "Accepted."
    define bot balance
      "Ten."
    define bot lost
      "lost"
    define subflow sign in
      if not $signed_in
        bot ask pin
        user give pin
        do note
        bot accept
    define subflow note
      $signed_in = True
    define flow main
      user a
      do sign in
      bot balance
  turns: [[a, a], ["1234", give pin, bot lost], [a, a], ["1234", give pin, bot lost]]

a subflow named by a variable:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define subflow first part
      bot one
    define flow main
      user a
      $next = "first part"
      do $next
      bot two
  turns: [[a, a]]

stop and return in subflows:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define subflow leaving
      bot one
      return
      bot two
    define subflow stopping
      bot one
      stop
    define flow main
      user a
      do leaving
      bot three
    define flow other
      user b
      do stopping
      bot three
  turns: [[a, a], [b, b], [a, a]]

a subflow is interrupted:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define bot four
      "4"
    define bot lost
      "lost"
    define subflow asking
      bot one
      user b
      bot two
    define flow main
      user a
      do asking
      bot three
    define flow aside
      user c
      bot four
  turns: [[a, a], [c, c], [b, b, bot lost], [a, a], [x, x, bot lost], [b, b, bot lost]]

a flow with nothing to say:
  colang: |
    define user a
      "a"
    define bot lost
      "lost"
    define flow quiet
      user a
      $seen = True
    define flow acting
      user b
      $seen = execute echo(value=1)
    define flow listening
      user c
      user d
      bot lost
  turns: [[a, a, bot lost], [b, b, bot lost], [c, c, bot lost], [d, d]]

a flow that begins with a condition:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot lost
      "lost"
    define flow guarded
      if $member
        user a
        bot one
  turns:
    - [a, a, bot lost]
    - {user: a, model: [a, bot lost], context: {member: true}}

a flow that begins with an assignment:
  colang: |
    define user a
      "a"
    define bot one
      "Level $level"
    define flow setting
      $level = 3
      user a
      bot one
    define flow other
      user b
      bot one
  turns: [[b, b], [a, a]]

a when directly after another is one more branch:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot three
      "3"
    define flow main
      user a
      bot one
      when user b
        bot two
      when user c
        bot three
      bot one
  turns: [[a, a], [c, c, bot two], [a, a], [b, b, bot three]]
