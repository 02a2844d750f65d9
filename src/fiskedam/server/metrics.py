"""Figures for Prometheus, read off the server when it asks."""

from collections.abc import Iterator

from litestar import Response, get
from litestar.handlers import HTTPRouteHandler
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from fiskedam.tables.hall import Hall


class _HallCollector(Collector):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def collect(self) -> Iterator[Metric]:
        house, tables = self._hall.house, self._hall.tables.values()
        screens = sum(len(table.screens) for table in tables)
        playing = sum(1 for table in tables if table.state.under_way)
        yield GaugeMetricFamily("fiskedam_tables_open", "Tables in memory", len(tables))
        yield GaugeMetricFamily("fiskedam_games_under_way", "At the open tables", playing)
        yield GaugeMetricFamily("fiskedam_screens", "Sockets at a table", screens)
        yield CounterMetricFamily("fiskedam_changes", "Log entries stored", house.stored_changes)
        yield CounterMetricFamily("fiskedam_failed_writes", "Changes refused", house.failed_writes)


def metrics_route(hall: Hall) -> HTTPRouteHandler:
    registry = CollectorRegistry()
    registry.register(_HallCollector(hall))
    ProcessCollector(registry=registry)

    @get("/metrics", include_in_schema=False)
    async def metrics() -> Response[bytes]:
        return Response(generate_latest(registry), media_type="text/plain; version=0.0.4")

    return metrics
