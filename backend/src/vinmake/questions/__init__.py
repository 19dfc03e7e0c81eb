"""Questions that are answered from stored mail and documents, or refused."""
