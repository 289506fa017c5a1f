"""Checksums and range checks. Each takes a value in upper case with its separators removed, unless noted."""

from collections.abc import Iterable

_BASE58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
_BECH32 = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"
_BECH32_GENERATOR = (0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD, 0x2A1462B3)
_BECH32_RESULTS = (1, 0x2BC830A3)  # BIP 173 and BIP 350
_VERHOEFF_STEP = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)
_FISCAL_ODD = (1, 0, 5, 7, 9, 13, 15, 17, 19, 21, 2, 4, 18, 20, 11, 3, 6, 8, 12, 14, 16, 10, 22, 25, 24, 23)
# Lowest and highest first four digits, and the lengths that the network issues.
_CARD_RANGES = (
    (4000, 4999, (13, 16, 19)),
    (2200, 2720, (16,)),
    (5000, 5899, (16,)),
    (3400, 3499, (15,)),
    (3700, 3799, (15,)),
    (3000, 3099, (14, 16)),
    (3600, 3699, (14, 16)),
    (3800, 3999, (14, 16)),
    (3528, 3589, (16,)),
    (6000, 6999, (16, 19)),
)


def luhn(digits: str) -> bool:
    values = [int(digit) for digit in reversed(digits)]
    return (sum(values[::2]) + sum(sum(divmod(2 * value, 10)) for value in values[1::2])) % 10 == 0


def card(digits: str) -> bool:
    prefix = int(digits[:4])
    issued = any(low <= prefix <= high and len(digits) in sizes for low, high, sizes in _CARD_RANGES)
    return issued and luhn(digits)


def iban(value: str) -> bool:
    return int("".join(str(int(char, 36)) for char in value[4:] + value[:4])) % 97 == 1


def us_ssn(digits: str) -> bool:
    return "000" < digits[:3] < "900" and digits[:3] != "666" and digits[3:5] != "00" and digits[5:] != "0000"


def ca_sin(digits: str) -> bool:
    return int(digits) > 0 and digits[0] != "8" and luhn(digits)


def uk_nhs(digits: str) -> bool:
    return len(set(digits)) > 1 and _weighted(digits, range(10, 0, -1)) % 11 == 0


def uk_nino(value: str) -> bool:
    return value[:2] not in ("BG", "GB", "KN", "NK", "NT", "TN", "ZZ")


def au_tfn(digits: str) -> bool:
    return _weighted(digits, (1, 4, 3, 7, 5, 8, 6, 9, 10)) % 11 == 0


def au_medicare(digits: str) -> bool:
    return _weighted(digits[:8], (1, 3, 7, 9) * 2) % 10 == int(digits[8])


def pl_pesel(digits: str) -> bool:
    return _weighted(digits, (1, 3, 7, 9, 1, 3, 7, 9, 1, 3, 1)) % 10 == 0


def es_nif(value: str) -> bool:
    return "TRWAGMYFPDXBNJZSQVHLCKE"[int(value[:-1]) % 23] == value[-1]


def it_fiscal_code(value: str) -> bool:
    ranks = [int(char) if char.isdigit() else ord(char) - ord("A") for char in value]
    return (sum(_FISCAL_ODD[rank] for rank in ranks[:15:2]) + sum(ranks[1:15:2])) % 26 == ranks[15]


def verhoeff(digits: str) -> bool:
    check = 0
    for position, digit in enumerate(map(int, reversed(digits))):
        for _ in range(position % 8):
            digit = _VERHOEFF_STEP[digit]
        # Multiplication in the dihedral group of order 10.
        turn = (check + digit if check < 5 else check - digit) % 5
        check = turn + (5 if (check < 5) != (digit < 5) else 0)
    return check == 0


def phone(digits: str) -> bool:
    return 7 <= len(digits) <= 15


def bitcoin(address: str) -> bool:
    """Takes the address as written."""
    if address.startswith("bc1"):
        check = 1
        for value in (3, 3, 0, 2, 3, *map(_BECH32.index, address[3:])):  # "bc", expanded
            top, check = check >> 25, (check & 0x1FFFFFF) << 5 ^ value
            for bit, generator in enumerate(_BECH32_GENERATOR):
                check ^= generator * (top >> bit & 1)
        return check in _BECH32_RESULTS
    from hashlib import sha256

    number = sum(_BASE58.index(char) * 58**power for power, char in enumerate(reversed(address)))
    data = number.to_bytes(26)[1:]
    return sha256(sha256(data[:21]).digest()).digest()[:4] == data[21:]


def ip_address(value: str) -> bool:
    """Takes the address as written. Loopback addresses and netmasks identify nobody."""
    import ipaddress

    try:
        address = ipaddress.ip_address(value)
    except ValueError:
        return False
    is_slice_or_path = address.version == 6 and (len(value) < 7 or not any(map(str.isdigit, value)))
    return not (address.is_loopback or is_slice_or_path or value.startswith(("0.", "255.")))


def _weighted(digits: str, weights: Iterable[int]) -> int:
    return sum(int(digit) * weight for digit, weight in zip(digits, weights, strict=True))
