"""Keep checked events, for an audit to replay."""
