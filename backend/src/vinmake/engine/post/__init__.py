"""The post: following mailboxes, taking in what they bring, and sending what people approve."""
