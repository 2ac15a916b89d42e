from wordlab.cli import main

raise SystemExit(main())
