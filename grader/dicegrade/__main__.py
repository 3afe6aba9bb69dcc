from dicegrade.cli.main import main

raise SystemExit(main())
