"""Fills the pours of a board in place, which kicad-cli 9 cannot."""

import sys

import pcbnew

# Items get their identifiers as they load, and are saved in that order.
pcbnew.KIID.SeedGenerator(1)
board = pcbnew.LoadBoard(sys.argv[1])
pcbnew.ZONE_FILLER(board).Fill(board.Zones())
pcbnew.SaveBoard(sys.argv[1], board, True)
