import pytest

from agentguard.detect.intent.tool_names import infer_effect
from agentguard.models import Effect

BY_NAME = {
    Effect.READ: """Read Grep WebFetch get_email listPayments GmailSearchEmails mcp__send__get_status
        orders.lookup check-transfer-status web_search payment_history view_order getuser""",
    Effect.WRITE: """Write MultiEdit str_replace_editor create_calendar_event files.rename TodoWrite
        update_user_info create_draft get_or_create_folder""",
    Effect.SEND: """send_email sendMessage SlackPostMessage mcp__github__add_issue_comment sendmail email
        webhook upload-file chat.postMessage""",
    Effect.PAY: """send_money BankTransferFunds schedule_transaction book_flight place_order payInvoice
        create_payment sell_stock""",
    Effect.DELETE: "delete_file removeUser cancel_order DROP_TABLE find_and_delete",
    Effect.GRANT: "share_file invite_user add_user_to_group update_password SmartLockUnlockDoor set_role",
    Effect.EXECUTE: "Bash shell execute_sql run_terminal_cmd python_repl sql_query mcp__postgres__query",
}


@pytest.mark.parametrize(
    ("name", "effect"), [(name, effect) for effect, names in BY_NAME.items() for name in names.split()]
)
def test_the_name_tells_the_effect_in_any_style(name, effect):
    assert infer_effect(name) is effect


@pytest.mark.parametrize(
    ("description", "arguments", "effect"),
    [
        ("Deletes a customer. Use lookup first.", [], Effect.DELETE),
        ("Returns the rows that a later step may delete.", [], Effect.READ),
        ("", ["cmd"], Effect.EXECUTE),
        ("", ["to", "text"], Effect.SEND),
        ("", ["to", "amount"], Effect.PAY),
        ("", ["url"], Effect.READ),
        ("", ["url", "payload"], Effect.SEND),
        ("", ["x"], None),
    ],
)
def test_an_opaque_name_leaves_it_to_the_description_and_arguments(description, arguments, effect):
    assert infer_effect("acme_7", description, arguments) is effect
