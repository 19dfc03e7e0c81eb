"""Serves the aggregator and every workflow to LangGraph Studio, on the sample factory."""
