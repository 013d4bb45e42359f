"""What lies beside the map: the dice, the log, the records, the charts and the scenario."""
