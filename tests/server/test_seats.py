from tests.server.play import play_until


async def test_a_whole_game_is_played_over_sockets(guests):
    clients = await guests.game("wishes", "Ada", "Bo")
    await play_until(clients, lambda scene: scene["winners"] is not None)
    kept = await guests.request("GET", f"/api/tables/{clients[0].code}/games/1", clients[0].token)
    assert kept.json()["winners"] == clients[1].scene["winners"]
