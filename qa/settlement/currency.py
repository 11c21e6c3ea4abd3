"""Minor units as currency units, with the decimal places that browsers use (CLDR 48)."""

from decimal import Decimal

WHOLE = (
    "AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PKR PYG RWF "
    "SLL SOS SYP UGX VND VUV XAF XOF XPF YER"
)
THOUSANDTHS = "BHD JOD KWD LYD OMR TND"
PLACES = dict.fromkeys(WHOLE.split(), 0) | dict.fromkeys(THOUSANDTHS.split(), 3)


def in_units(minor: int, currency: str) -> Decimal:
    """280 fen is 2.80."""
    return Decimal(minor).scaleb(-PLACES.get(currency, 2))
