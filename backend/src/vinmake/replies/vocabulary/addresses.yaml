# Nobody reads these mailboxes.
unattended: [noreply, no-reply, no_reply, donotreply, do-not-reply, mailer-daemon, postmaster]
