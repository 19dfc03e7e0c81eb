insight.no_such_run: There is no such run, or it is not for your role.
call.reserved: Under way
call.answered: Answered
call.cached: Stored answer
call.failed: Failed
call.not_sent: Not sent
