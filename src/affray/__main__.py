from affray.cli.main import main

main()
