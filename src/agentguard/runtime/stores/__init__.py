"""Where sessions are kept between checks."""
