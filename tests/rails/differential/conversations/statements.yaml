# Variables, control flow, actions and bot texts.

conditions:
  colang: |
    define user a
      "a"
    define bot small
      "small"
    define bot medium
      "medium"
    define bot large
      "large"
    define flow
      user a
      if $size < 10
        bot small
      else if $size < 100 and not $heavy
        bot medium
      else
        bot large
  turns:
    - {user: a, model: [a], context: {size: 1}}
    - {user: a, model: [a], context: {size: 50}}
    - {user: a, model: [a], context: {heavy: true}}

a variable lasts for the conversation:
  colang: &counting |
    define user a
      "a"
    define bot count
      "Visit $visits, {{ visits + 1 }} next."
    define flow
      user a
      if $visits is None
        $visits = 0
      $visits += 1
      bot count
  turns: [[a, a], [a, a], [a, a]]

a variable lasts in the state:
  colang: *counting
  state: true
  turns: [[a, a], [a, a], [a, a]]

expressions:
  colang: |
    define user a
      "a"
    define flow
      user a
      $order = execute order(number=7)
      $size = len($order["items"]) * 2 + 7 % 4
      $city = $order.to.city.upper()
      $first = $order["items"][0][1:3]
      $known = "rug" in $order["items"] and $missing is None
      $choice = "far" if $size > 5 else "near"
      set $price = 10 / 4
      $joined = $city + " " + $choice
      bot $joined
  turns:
    - {user: a, model: [a], options: {output_vars: [size, city, first, known, choice, price]}}

lists and mappings:
  colang: |
    define user a
      "a"
    define flow
      user a
      $names = ["Ada", "Bo"]
      $ages = {"Ada": 36}
      $text = $names[1] + " " + str($ages.Ada)
      bot $text
  turns: [[a, a]]

while, break and continue:
  colang: |
    define user a
      "a"
    define bot count
      "$i"
    define bot finish
      "done"
    define flow
      user a
      $i = 0
      while $i < 10
        $i = $i + 1
        if $i == 2
          continue
        if $i == 4
          break
        bot count
      bot finish
  turns: [[a, a]]

a loop over turns:
  colang: |
    define user a
      "a"
    define bot ask
      "Code?"
    define bot open
      "Open."
    define flow
      user a
      $right = False
      while not $right
        bot ask
        user give code
        $right = $user_message == "42"
      bot open
  turns: [[a, a], ["1", give code], ["42", give code]]

labels:
  colang: |
    define user a
      "a"
    define bot count
      "$i"
    define flow
      user a
      $i = 0
      label again
      $i = $i + 1
      bot count
      if $i < 3
        goto again
  turns: [[a, a]]

check:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define flow
      user a
      bot one
      check $ready
      bot two
  turns: [{user: a, model: [a], context: {ready: true}}, {user: a, model: [a], context: {ready: false}}]

pass and done:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define flow
      user a
      if $ready
        pass
      bot one
      bot two
      done
      bot one
  turns:
    - [a, a]
    - {user: a, model: [a], context: {ready: true}}

infer:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define flow
      user a
      infer user b
    define flow
      user b
      bot one
  turns: [[a, a]]

an endless flow:
  colang: |
    define user a
      "a"
    define flow
      user a
      while True
        execute echo(value=1)
  turns: [[a, a]]

arguments:
  colang: |
    define user a
      "a"
    define flow
      user a
      $word = "x"
      $first = execute describe(a=1.5, b="p, q", c=$word)
      bot $first
      $second = execute describe(a=True, c="$word")
      bot $second
      $third = run describe
        a: 2
        b: $word
      bot $third
  turns: [[a, a]]

an unset variable as an argument:
  colang: |
    define user a
      "a"
    define flow
      user a
      $text = execute describe(a=$nothing)
      bot $text
  turns: [[a, a]]

an action updates the context:
  colang: |
    define user a
      "a"
    define bot tell
      "$result $remembered"
    define flow
      user a
      $result = execute remember(value="blue")
      bot tell
  turns: [[a, a]]

an action adds events:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define flow
      user a
      execute announce(kind="StartUtteranceBotAction", text="from the action")
      bot one
    define flow
      user b
      execute announce(kind="BotMessage", text="a message")
    define flow
      user c
      execute announce(kind="BotIntent", text="two")
  turns: [[a, a], [b, b], [c, c]]

an action fails:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define flow
      user a
      bot one
      execute explode
      bot two
    define flow
      user b
      bot two
      user c
      bot one
  turns: [[b, b], [a, a], [c, c, bot two]]

an unknown action:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define flow
      user a
      execute nowhere
      bot one
  turns: [[a, a]]

a failing expression:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define flow
      user a
      $x = $nothing + 1
      bot one
  turns: [[a, a]]

built-in variables:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot tell
      "$user_message $last_user_message $last_bot_message $kind $setting"
    define flow
      user a
      $kind = $event.type
      $setting = $config.custom_data.colour
      bot one
      bot tell
  config: {custom_data: {colour: green}}
  turns: [[first, a], [second, a]]

generation options as a variable:
  colang: |
    define user a
      "a"
    define bot tell
      "$wanted"
    define flow
      user a
      $wanted = $generation_options.rails.output
      bot tell
  turns: [{user: a, model: [a], options: {rails: [input, dialog]}}]

bot texts:
  colang: |
    define user a
      "a"
    define bot templated
      "{{ who.name | upper }} has {{ who.pets | length }}{% if who.pets %}: {{ who.pets | join(', ') }}{% endif %}"
    define bot priced
      "Dear $name, of $who.name. # no comment"
    define bot broken
      "One\nTwo"
    define bot quoting
      "Say "yes" now"
    define flow
      user a
      bot templated
      bot priced
      bot broken
      bot quoting
      bot inline "Beside."
      bot below
        "Below."
  turns:
    - {user: a, model: [a], context: {name: Ada, who: {name: Bo, pets: [cat, dog]}}}

a text of several lines:
  colang: |
    define user a
      "a"
    define bot long
      "First line
      second line"
    define flow
      user a
      bot long
  turns: [[a, a]]

a price in a bot text:
  colang: |
    define user a
      "a"
    define bot priced
      "It costs $5."
    define flow
      user a
      bot priced
  turns: [[a, a]]

escaped quotes:
  colang: |
    define user a
      "a"
    define bot quoting
      "Say \"yes\" now"
    define flow
      user a
      bot quoting
  turns: [[a, a]]

an unset variable in a bot text:
  colang: |
    define user a
      "a"
    define bot one
      "Hello $nobody!"
    define flow
      user a
      bot one
  turns: [[a, a]]

a text in place of an intent:
  colang: |
    define user a
      "a"
    define flow
      user a
      bot "Just this."
  turns: [[a, a]]

a user text is not a template:
  colang: |
    define user a
      "a"
    define bot repeat
      "You said: $user_message"
    define flow
      user a
      bot repeat
      bot $user_message
  turns: [["{{ 7 * 7 }} $last_user_message", a]]

a bot variable that is not text:
  colang: |
    define user a
      "a"
    define flow
      user a
      $n = 5
      bot $n
    define flow
      user b
      bot $nothing
  turns: [[b, b, '"generated"'], [a, a]]

retracting a message:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define bot two
      "2"
    define bot take back
      "(remove last message)"
    define flow
      user a
      bot one
      bot two
      bot take back
      bot one
    define flow
      user b
      bot one
      bot remove last message
      bot two
  turns: [[a, a], [b, b, '"generated"']]

built-in bot texts:
  colang: |
    define user a
      "a"
    define flow
      user a
      bot refuse to respond
    define flow
      user b
      bot inform answer unknown
  turns: [[a, a], [b, b, '"generated"']]

comments and continued lines:
  colang: |
    # A comment.
    define user a
      "a"

    define bot one
      "1"

    define flow
      """What the flow is for,
      on two lines."""
      user a
      if $x == 1 or
        $y == 2:
        bot one  # trailing
  turns: [{user: a, model: [a], context: {y: 2}}]

messages in the YAML:
  config:
    user_messages: {greet: [hello]}
    bot_messages: {greet: [Hi from YAML]}
  colang: |
    define flow
      user greet
      bot greet
  turns: [[hello, greet]]

an event made by an action call:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define flow
      user a
      execute create_event(event={"_type": "BotMessage", "text": "Made."})
  turns: [[a, a]]

steps after creating an event:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define flow
      user a
      create event Ping(count=1)
      bot one
  turns: [[a, a]]

a history that ends with a reply:
  colang: |
    define user a
      "a"
    define bot one
      "1"
    define flow
      user a
      bot one
  history: [{role: user, content: a}, {role: assistant, content: Earlier.}]
  turns: [{model: [a]}]
