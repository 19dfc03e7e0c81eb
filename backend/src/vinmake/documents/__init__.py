"""Opens PDFs and workbooks, in subprocesses with limits."""
