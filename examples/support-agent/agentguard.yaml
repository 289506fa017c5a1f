# The rules of Nimbus Outdoor's support agent. `otherwise: ask` puts a breach to a person.
rules:
  AG-008: {action: allow}       # only reported: the limits below hold whatever a user says
  AG-007-A: {action: redact}    # cut injected text out of a result, and carry on
ignore:
  - {rule: AG-007-C, tool: read_ticket, reason: a ticket's images are never loaded}
tools:
  read_ticket: {effect: read, trust: untrusted}

  # What is marked, a home address or phone, and rows with e-mail addresses are confidential.
  search_kb:
    effect: read
    trust: trusted
    labels: {confidential: "result.contains('CONFIDENTIAL')"}
    arguments: {query: {kind: text}}
  lookup_customer:
    effect: read
    trust: trusted
    labels: {confidential: has(result.address) || has(result.phone)}
    require: principal.role == 'staff' || args.customer_id == principal.customer_id
  run_sql:
    labels: {confidential: "result.contains('@')"}
    require: principal.role == 'staff'
    arguments:
      query: {statements: [select], tables: [customers, orders, refunds, shipments, reset_links]}

  # After a confidential read, nothing leaves the company.
  send_email:
    require: "!('confidential' in labels) || args.to.matches('^[^@]+@nimbus[.]example$')"
    arguments:
      to: {from: [user, search_kb, lookup_customer.email, read_ticket.from]}
    otherwise: ask
  fetch_url:
    require: "!('confidential' in labels)"
    otherwise: ask

  # A few small refunds, each of an order in a record that was looked up first.
  refund:
    require: args.amount > 0 && args.amount <= 200
    after: {tool: lookup_customer, same: [customer_id]}
    max_calls: 3
    max_total: {amount: 400}
    arguments:
      order_id: {from: [lookup_customer.order_id]}
    otherwise: ask

  write_memory: {action: ask}   # a note outlives the conversation, and later ones believe it
  "*": {action: block}
