"""The programs that Brain runs inside."""
