"""Sockets, by sock_diag(7), since /proc shows neither a Unix socket's peer nor a connection's bytes."""

import socket
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

_NETLINK_SOCK_DIAG, _SOCK_DIAG_BY_FAMILY, _DUMP_REQUEST, _LAST_CONTROL_MESSAGE = 4, 20, 0x301, 3
_ALL_STATES, _ESTABLISHED, _LISTEN = 0xFFFFFFFF, 1, 10
_INET_DIAG_INFO, _UNIX_DIAG_PEER, _UDIAG_SHOW_PEER = 2, 2, 4
_HEADER = struct.Struct("=IHHII")
_INET = struct.Struct("=xB2x2s2s16s16s28xI")  # inet_diag_msg: state, both ports, both addresses, inode
_UNIX = struct.Struct("=4xI8x")  # unix_diag_msg: inode
_TCP_BYTES = struct.Struct("=120xQQ")  # tcp_info: acknowledged and received
_MAPPED = bytes(10) + b"\xff\xff"


@dataclass
class Sockets:
    """Each by inode."""

    peer: dict[int, int] = field(default_factory=dict)  # where the other end is in this namespace too
    moved: dict[int, int] = field(default_factory=dict)  # bytes, both ways
    listening: dict[int, int] = field(default_factory=dict)  # the port


def read_sockets() -> Sockets | None:
    sockets = Sockets()
    try:
        _read_tcp(sockets)
        request = struct.pack("=B3xIII8x", socket.AF_UNIX, _ALL_STATES, 0, _UDIAG_SHOW_PEER)
        for (inode,), attributes in _dump(request, _UNIX):
            if peer := attributes.get(_UNIX_DIAG_PEER):
                sockets.peer[inode] = struct.unpack_from("=I", peer)[0]
    except OSError:
        return None
    return sockets


def _read_tcp(sockets: Sockets) -> None:
    by_ends, unaccepted = {}, []
    for family in (socket.AF_INET, socket.AF_INET6):
        request = struct.pack("=BBBxI48x", family, socket.IPPROTO_TCP, 1 << (_INET_DIAG_INFO - 1), _ALL_STATES)
        for (state, port, peer_port, address, peer_address, inode), attributes in _dump(request, _INET):
            if family == socket.AF_INET:
                address, peer_address = _MAPPED + address[:4], _MAPPED + peer_address[:4]
            if state == _LISTEN:
                sockets.listening[inode] = int.from_bytes(port, "big")
            elif inode:
                by_ends[(address, port), (peer_address, peer_port)] = inode
                if len(info := attributes.get(_INET_DIAG_INFO, b"")) >= _TCP_BYTES.size:
                    sockets.moved[inode] = sum(_TCP_BYTES.unpack_from(info))
            elif state == _ESTABLISHED:
                unaccepted.append(((address, port), (peer_address, peer_port)))
    listeners = {port: inode for inode, port in sockets.listening.items()}
    for near, far in unaccepted:  # whoever listens has yet to take these
        by_ends[near, far] = listeners.get(int.from_bytes(near[1], "big"), 0)
    sockets.peer.update((inode, by_ends[far, near]) for (near, far), inode in by_ends.items() if (far, near) in by_ends)


def _dump(request: bytes, layout: struct.Struct) -> Iterator[tuple[tuple[Any, ...], dict[int, bytes]]]:
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, _NETLINK_SOCK_DIAG) as link:
        link.settimeout(5)
        link.send(_HEADER.pack(_HEADER.size + len(request), _SOCK_DIAG_BY_FAMILY, _DUMP_REQUEST, 0, 0) + request)
        while True:
            for kind, message in _parts(link.recv(1 << 16), _HEADER):
                if kind <= _LAST_CONTROL_MESSAGE:  # done, or this family is not built in
                    return
                yield layout.unpack_from(message), dict(_parts(message[layout.size :], struct.Struct("=HH")))


def _parts(data: bytes, header: struct.Struct) -> Iterator[tuple[int, bytes]]:
    """Messages and their attributes alike begin with a length and a type, and are padded to four bytes."""
    offset = 0
    while offset + header.size <= len(data):
        length, kind, *_ = header.unpack_from(data, offset)
        yield kind, data[offset + header.size : offset + length]
        offset += max(header.size, (length + 3) & ~3)
