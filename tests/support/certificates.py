"""A serving certificate for the webhook."""

import trustme


def issue_certificate(folder):
    """Write tls.crt and tls.key for 127.0.0.1, and return the new authority that signed them."""
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "tls.crt")
    issued.private_key_pem.write_to_path(folder / "tls.key")
    return authority
