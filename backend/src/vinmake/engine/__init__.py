"""The approval engine. Its tables are the truth, and LangGraph orders the steps."""
