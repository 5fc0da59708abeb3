# Why a request had no credentials or region, did not reach AWS, or was not allowed. The failures are in aws-access.yaml.
schema: 1

causes:
  aws.auth.no-credentials:
    title: The process has no AWS credentials
    why: >-
      The SDK tries the environment, a web identity, the profile, and last the container's or instance's role. Its error
      names instance metadata because that comes last, even on a laptop.
    check: |
      aws configure list
      # Run it as the failing process's user, in its container. "<not set>" beside access_key confirms it.
      aws ec2 describe-iam-instance-profile-associations --filters Name=instance-id,Values=<instance>
      # On EC2, an empty list means that the instance has no role.
    fix: Give credentials to the process that makes the call, by an instance profile, a web identity, a profile or variables. Those in your own shell do not reach a service or task.
    wrong_fixes: [wider IAM policies]
    sources: ['aws/aws-sdk-go: aws/credentials/ec2rolecreds/ec2_role_provider.go', 'boto/botocore: botocore/exceptions.py']
    # Auto-join and Vault's auto-unseal call AWS, and cannot work while this fails.
    leads_to: &needs-aws
      - {failure: [gossip.join-unresolved, cluster.no-servers, cluster.no-leader], same: [host, program], within: 2m}
      - {failure: [vault.sealed, vault.uninitialized], same: host, within: 10m}
      - {failure: [aws.role-not-assumed, aws.no-valid-source], same: input}
    clues:
      - &role-refused
        excludes: Terraform had credentials. It also reports an empty chain when it is refused a role.
        on: [aws.credentials-not-found, aws.no-valid-source]
        seen: aws.role-not-assumed
        same: input

  aws.auth.imds-unreachable:
    title: The process cannot reach EC2 instance metadata
    why: >-
      The instance's role and region come from 169.254.169.254. With IMDSv2 and a hop limit of 1, the reply does not reach a
      bridged container. A proxy, a missing route or a disabled endpoint has the same effect.
    check: |
      aws ec2 describe-instances --instance-ids <instance> --query 'Reservations[].Instances[].MetadataOptions'
      # HttpEndpoint must be enabled. With HttpTokens required, a container needs HttpPutResponseHopLimit 2 or more.
      env | grep -iE '_proxy|AWS_EC2_METADATA'
      # In the process's environment, NO_PROXY must list 169.254.169.254 if a proxy is set.
    fix: Raise the hop limit to 2, exempt the address from the proxy or repair its route (Windows images need Sysprep). Or give the region and credentials explicitly.
    wrong_fixes: ["granting `ec2:DescribeInstances`"]
    sources: ['hashicorp/go-discover: provider/aws/aws_discover.go']
    leads_to: *needs-aws
    explains: [aws.credentials-not-found, aws.no-valid-source]
    clues:
      - *role-refused
      - suggests: The program runs on EC2, where instance metadata should answer.
        on: aws.instance-role-unread
        seen: aws.runs-on-ec2

  aws.region.invalid:
    title: The AWS region is unset, or is not a region's name
    why: The SDK builds the host name from the region, so a typo, an availability zone or an unexpanded variable gives a host that does not exist.
    check: |
      aws configure get region
      env | grep -E '^AWS_(DEFAULT_)?REGION='
      # Expect a name such as eu-west-1: no zone letter, quotes or spaces.
    fix: Set a real region for the process. Go and JavaScript SDKs read `AWS_REGION`, and boto reads `AWS_DEFAULT_REGION`. If the region is new, upgrade the client.
    wrong_fixes: [changes to DNS or firewalls, new access keys]
    sources: ['boto/botocore: botocore/exceptions.py', 'boto/botocore: botocore/data/partitions.json', 'aws/aws-sdk-go: aws/errors.go']
    leads_to: *needs-aws
    clues:
      - suggests: '{aws_endpoint} has no region where one belongs.'
        on: aws.request-not-sent
        where: failure.aws_endpoint_kind == invalid
      - suggests: '{aws_endpoint_region} is not a known region: it is a typo, unless it is very new.'
        on: aws.request-not-sent
        where: failure.aws_endpoint_kind == unknown
      - excludes: '{aws_endpoint} is in a real region.'
        on: aws.request-not-sent
        where: failure.aws_endpoint_kind in default,opt-in,separate,global
      - excludes: The name resolved, so the region exists.
        on: aws.request-not-sent
        where: failure.peer_port == 443

  aws.endpoint.unreachable:
    title: An AWS endpoint cannot be reached from this network
    why: AWS never saw the request, so it has not judged the credentials, whatever the wrapper says. A private subnet needs NAT, a proxy or a VPC endpoint for each service.
    check: |
      curl -sSI --max-time 5 {aws_endpoint}
      # Run it in the caller's network namespace. Any HTTP status means that the route works; a failed look-up is DNS.
    fix: Open a route to {aws_endpoint|the endpoint}, and allow DNS and port 443 out. `sts.amazonaws.com` bypasses a VPC endpoint, so set `AWS_STS_REGIONAL_ENDPOINTS=regional`.
    wrong_fixes: [new access keys, changes to IAM or trust policies]
    sources: ['boto/botocore: botocore/exceptions.py', 'boto/botocore: botocore/data/endpoints.json']
    leads_to: *needs-aws
    clues:
      - suggests: '{aws_endpoint} is in a real region.'
        on: aws.request-not-sent
        where: failure.aws_endpoint_kind in default,opt-in,separate,global
      - suggests: The name resolved, and the connection to {peer} failed.
        on: aws.request-not-sent
        where: failure.peer_port == 443
      - weakens: '{aws_endpoint} is in no known region.'
        on: aws.request-not-sent
        where: failure.aws_endpoint_kind in invalid,unknown

  aws.iam.permission-denied:
    title: An AWS policy does not allow the caller this action
    why: AWS knows the caller. Its IAM policies, a key or bucket policy, a permissions boundary or an organisation's policy refuses the action.
    check: |
      aws sts get-caller-identity
      # Is this the identity that you meant the program to have?
      aws iam simulate-principal-policy --policy-source-arn <user-or-role-arn> --action-names {aws_action}
      # implicitDeny: nothing allows it. explicitDeny: a policy forbids it.
    fix: >-
      Allow {aws_action|the action} for that caller. Auto-join needs `ec2:DescribeInstances`; Vault's awskms seal needs
      `kms:DescribeKey`, `kms:Encrypt` and `kms:Decrypt`.
    wrong_fixes: [new access keys, "setting `credentialsMode`, which skips the installer's check and grants nothing"]
    sources: ['openshift/cloud-credential-operator: pkg/aws/utils.go', 'hashicorp/go-discover: provider/aws/aws_discover.go']
    leads_to: *needs-aws
    clues:
      - suggests: AWS recognised the caller, and refused the action.
        on: aws.action-denied
        where: failure.aws_crosses_partitions == false
      - proves: AWS says which kind of policy refused.
        on: aws.action-denied
        seen: aws.policy-named
        same: record
        where: [failure.aws_caller_kind == other, failure.aws_crosses_partitions == false]
      - excludes: No policy can grant access to another partition.
        on: [aws.action-denied, aws.assume-role-denied]
        where: failure.aws_crosses_partitions == true
      - notes: The caller is the EC2 instance's own role. If the workload has a role of its own, the SDK did not find it.
        on: aws.action-denied
        where: failure.aws_caller_kind == instance

  aws.iam.trust-policy-mismatch:
    title: The role's trust policy does not admit this caller
    why: >-
      A role can be assumed only by the principals that its trust policy names, under its conditions. For a web identity those
      are the provider, `sub` and `aud`. A role that does not exist gives the same answer.
    check: |
      aws iam get-role --role-name <role> --query Role.AssumeRolePolicyDocument
      # Compare Principal and Condition with the caller, or with the iss, sub and aud of its token.
      aws iam list-open-id-connect-providers
      # A token's issuer must be listed.
    fix: Correct the trust policy, the identity provider, or the role ARN that the caller asks for.
    wrong_fixes: [more permission policies on the role]
    sources: ['aws/aws-sdk-go: service/sts/errors.go']
    leads_to: *needs-aws
    explains: aws.provider-in-other-partition
    clues:
      - excludes: No trust policy can admit a caller from another partition.
        on: aws.assume-role-denied
        where: failure.aws_crosses_partitions == true
