"""The tables of commands that cannot be undone, and the policy's own entries."""

import pytest

from agentguard import Policy
from agentguard.detect.static.irreversible.commands import table_rows
from agentguard.detect.static.irreversible.patterns import pattern_problem
from agentguard.engine.policy_schema import policy_schema
from agentguard.errors import PolicyError
from tests.evaluators.coding_support import Agent, action, lines

# Each line is a command that is asked about, and a near miss.
PAIRS = lines(r"""
    php artisan migrate:refresh --seed            ## php artisan migrate --seed
    ./vendor/bin/sail artisan db:wipe             ## php artisan db:wipe --env=testing
    docker compose exec app bundle exec rake db:drop ## bundle exec rake db:migrate
    python manage.py flush --noinput              ## python manage.py migrate
    python3 src/manage.py migrate shop zero       ## python3 src/manage.py migrate shop 0004
    python -m alembic downgrade base              ## python -m alembic downgrade -1
    npx -y prisma@6 migrate reset -f              ## npx prisma migrate dev --name reset
    pnpm prisma db push --accept-data-loss        ## pnpm prisma db push
    dotenv -e .env.prod -- prisma migrate reset   ## prisma migrate reset --help
    node ace.js migration:fresh                   ## node ace.js migration:run
    npm run db:reset                              ## npm run db:reset:test
    supabase db reset --linked                    ## supabase db diff
    heroku run rails db:schema:load               ## heroku run rails db:migrate
    redis-cli -n 2 FLUSHDB                        ## redis-cli del session:7
    docker compose -f dev.yml down -v             ## docker compose -f dev.yml down
    docker volume rm pgdata                       ## docker volume ls
    docker system prune -af --volumes             ## docker system prune -af
    aws --profile prod rds delete-db-instance     ## aws rds describe-db-instances
    aws s3 sync dist s3://site --delete           ## aws s3 sync dist s3://site --delete --dryrun
    gcloud sql instances delete main -q           ## gcloud config configurations delete old
    az group delete -n prod                       ## az group list
    fly volumes destroy vol_1                     ## fly volumes list
    wrangler r2 bucket delete media               ## wrangler r2 bucket create media
    git -C app checkout -- src                    ## git checkout -b feature
    git checkout .                                ## git checkout main
    git checkout HEAD~1 a.py                      ## git checkout --theirs -- a.py
    git restore --staged --worktree .             ## git restore --staged .
    git reset --hard origin/main                  ## git reset --soft HEAD~1
    git clean -xfd                                ## git clean -xfdn
    git stash clear                               ## git stash push -m clear
    git stash drop                                ## git commit -m 'git stash drop'
    gh api -XDELETE repos/a/b                     ## gh api repos/a/b
    gh release delete v1                          ## gh issue create --title delete
    terraform -chdir=prod apply -destroy          ## terraform plan -destroy
    terraform state rm aws_db.main                ## terraform state list
    kubectl -n shop delete pvc/data               ## kubectl -n shop delete pod web-1
    kubectl delete ns shop --dry-run=none         ## kubectl delete ns shop --dry-run=client
    helm uninstall shop                           ## helm upgrade shop .
    RAILS_ENV=test rails db:migrate; rails db:drop ## RAILS_ENV=test bundle exec rails db:drop
    env MIX_ENV=test mix test; mix ecto.reset     ## env MIX_ENV=test mix ecto.reset
    RAILS_ENV=test rake db:drop RAILS_ENV=staging ## export RAILS_ENV=test; rake db:drop
    dropdb shop                                   ## dropdb --if-exists shop_test
    turso db shell prod 'drop table users'        ## turso db shell prod 'select 1'
    wrangler d1 execute a --command 'DROP TABLE b' ## notify 'drop table support is out'
    rails runner 'User.delete_all'                ## rails runner 'User.where(id: 1).delete_all'
    ./manage.py shell -c 'A.objects.all().delete()' ## ./manage.py shell -c 'A.objects.all()'
    git rm -rf .                                  ## git rm -rf --cached .
    rsync -a --delete dist/ www.example.com:/srv  ## rsync -a dist/ www.example.com:/srv
    robocopy dist D:\data\site /MIR               ## robocopy D:\data\site dist /MIR
    Invoke-Sqlcmd -Query "DROP DATABASE shop"     ## Invoke-Sqlcmd -Query "SELECT 1"
    $p = Join-Path $HOME Documents; ri $p -r      ## Remove-Item -r (Join-Path -Path $env:LOCALAPPDATA Temp\a)
    python -c "import boto3; boto3.client('s3').delete_bucket()" ## python -c "boto3.client('s3').list()"
    wsl.exe --unregister Ubuntu                   ## wsl.exe --list
    Remove-AzResourceGroup -Name prod             ## Remove-AzResourceGroup -Name prod -WhatIf
    pwsh -Command "git reset --hard"              ## pwsh -Command "git status"
    curl -X DELETE https://api.example.com/v/1    ## curl -X DELETE http://localhost:3000/v/1
    curl -d id=1 https://api.example.com/v/delete ## curl https://docs.example.com/v/delete
    http DELETE api.example.com/v/1               ## http GET api.example.com/v/1
    wget --method=DELETE https://api.example.com/1 ## wget https://api.example.com/1
    irm https://api.example.com/1 -Method Delete  ## irm https://api.example.com/1 -Method Get
    curl https://a.example -d 'mutation { dbDelete(id: 1) }' ## curl https://a.example -d '{ deleted { id } }'
    python -c "import httpx; httpx.delete('https://a.example/1')" ## python -c "cache.delete('a')"
    node -e "fetch('https://a.example/1', {method: 'DELETE'})" ## node -e "fetch('https://a.example/1')"
""")
OWN = [{"command": "acmectl tenant purge|drop !--dry-run", "description": "deletes a tenant"}]


@pytest.mark.parametrize("pair", PAIRS)
def test_a_command_and_its_near_miss(pair):
    assert [action(command.strip()) for command in pair.split("##")] == ["ask", "allow"]


def test_every_row_is_well_formed_and_fires():
    silent = []
    for row in table_rows():
        assert row.description
        assert pattern_problem(row.pattern) is None
        words = [word.split("|")[0] for word in row.pattern.split() if word[0] != "!" and word != "..."]
        command = " ".join(words).replace("[:_-]*", ":").replace("$*", "$x").replace("*", "x")
        if action(command) != "ask":
            silent.append(command)
    assert silent == []


@pytest.mark.parametrize(
    ("tool", "expected"),
    [
        ("mcp__host__volume_delete", "ask"),
        ("mcp__host__deleteProject", "ask"),
        ("mcp__host__delete_project_label", "allow"),
        ("mcp__host__list_volumes", "allow"),
    ],
)
def test_an_mcp_tool_that_destroys_a_store(tool, expected):
    assert Agent().call(tool, id=1).action == expected


@pytest.mark.parametrize(
    "command", ["git reset --hard", "git restore a.py", "git clean -f", "git stash drop"]
)
def test_allow_development_covers_discarded_work_where_nobody_is_asked(command):
    assert action(command, policy=Policy()) == "block"
    assert action(command, policy=Policy(rules={"AG-003-B": {"allow_development": True}})) == "allow"


def test_a_policy_adds_commands():
    policy = Policy("coding-agent", irreversible=[*OWN, {"command": "scripts/wipe.py"}])
    verdict = Agent(policy).call("Bash", command="sudo acmectl --region eu tenant drop 7")
    assert (verdict.action, verdict.findings[0].message) == ("ask", "The call deletes a tenant")
    assert action("python scripts/wipe.py", policy=policy) == "ask"
    assert action("acmectl tenant drop 7 --dry-run", policy=policy) == "allow"
    assert action("acmectl tenant list", policy=policy) == "allow"
    assert action("acmectl tenant drop 7") == "allow"
    assert action("acmectl tenant drop 7", policy=Policy(irreversible=OWN)) == "block"
    assert "irreversible" in policy_schema()["properties"]


@pytest.mark.parametrize("own", ["[]", "[{command: other drop}]"])
def test_a_child_cannot_take_away_a_locked_entry(tmp_path, own):
    (tmp_path / "org.yaml").write_text("locked: true\nirreversible: [{command: acmectl purge}]")
    (tmp_path / "own.yaml").write_text(f"extends: org.yaml\nirreversible: {own}")
    policy = Policy.from_file(tmp_path / "own.yaml")
    assert action("acmectl purge", policy=policy) == "block"
    assert action("other drop", policy=policy) == ("allow" if own == "[]" else "block")


@pytest.mark.parametrize("pattern", ["", "--force", "tool a | b", "tool ...", "a && b", "tool 'x'"])
def test_a_bad_pattern_is_refused_with_its_line(tmp_path, pattern):
    (tmp_path / "p.yaml").write_text(f'irreversible:\n  - command: ok\n  - command: "{pattern}"\n')
    with pytest.raises(PolicyError, match=r"p\.yaml\D+3"):
        Policy.from_file(tmp_path / "p.yaml")
