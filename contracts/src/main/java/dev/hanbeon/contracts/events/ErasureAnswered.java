package dev.hanbeon.contracts.events;

import java.util.List;

/** Answers the {@link ErasureRequested} of this round. With nothing under way, the service has done what was asked. */
public record ErasureAnswered(String erasureId, long round, String service, List<UnderWay> underWay)
        implements ErasureEvent {}
