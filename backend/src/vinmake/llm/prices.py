from decimal import Decimal

from brain_contracts.messages import BrainError, say
from vinmake.llm.settings import ModelSetting

MILLION = 1_000_000


def cost_of(setting: ModelSetting, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> Decimal:
    """In US dollars. A model with no known price is refused, since no budget could hold it."""
    if setting.provider == "compatible":
        if setting.input_price is None or setting.output_price is None:
            raise BrainError(say("models.needs_prices"))
        return (input_tokens * setting.input_price + output_tokens * setting.output_price) / MILLION

    # Its price list takes most of a second to load, which a keyless Brain need not pay.
    from genai_prices import Usage, calc_price

    usage = Usage(input_tokens=input_tokens, output_tokens=output_tokens, cache_read_tokens=cached_tokens)
    try:
        priced = calc_price(usage, setting.model_name, provider_id=setting.provider)
    except LookupError:
        raise BrainError(say("models.unpriced", model=setting.model_name)) from None
    return priced.total_price
